"""What lets a browser keep the site: its service worker, and its manifest as an app."""

import json
from collections.abc import Mapping
from hashlib import sha256

from deckwright.core.resources import bundled
from deckwright.core.rich import Rich, plain

# PDFs are fetched ahead, smallest first, up to this many bytes. The rest are kept once opened.
_PDF_ALLOWANCE = 20_000_000


def service_worker(files: Mapping[str, bytes]) -> bytes:
    """It lists every file with its hash, so it changes exactly when the site does."""
    hashes = {path: sha256(files[path]).hexdigest()[:12] for path in sorted(files)}
    pdfs = sorted((len(files[path]), path) for path in hashes if path.endswith(".pdf"))
    ahead, size = [], 0
    for length, path in pdfs:
        size += length
        if size <= _PDF_ALLOWANCE:
            ahead.append(path)
    lists = f"const HASHES = {json.dumps(hashes, indent=0)};\nconst PDFS = {json.dumps(ahead)};\n\n"
    return (lists + (bundled("site") / "offline.js").read_text("utf-8")).encode()


def web_manifest(title: Rich, language: str) -> bytes:
    manifest = {
        "name": plain(title),
        "lang": language,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#14181f",
        "theme_color": "#14181f",
        "icons": [
            {"src": f"../assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in (192, 512)
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()
