from pathlib import Path

from generate import FOLDERS, generated_files

ROOT = Path(__file__).resolve().parents[2]

files = generated_files()
for folder in FOLDERS:
    (ROOT / folder).mkdir(exist_ok=True)
    for old in (ROOT / folder).iterdir():
        old.unlink()
for path, text in files.items():
    (ROOT / path).write_text(text, encoding="utf-8", newline="\n")
