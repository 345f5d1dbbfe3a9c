"""Reads a built site as a link checker does."""

import posixpath
import re
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Document(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.ids = []
        self.addresses = []
        self.tags = Counter()
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        for name, value in attributes:
            if name == "id":
                self.ids.append(value)
            elif name in ("href", "src", "xlink:href"):
                self.addresses.append(value)


def broken(files):
    """Each repeated id, and each address that leaves the site or leads to nothing in it."""
    pages = {path: Document(data) for path, data in files.items() if path.endswith(".html")}
    addresses = {path: page.addresses for path, page in pages.items()}
    addresses["assets/site.css"] = re.findall(r'url\("(.*?)"\)', files["assets/site.css"].decode())
    problems = [
        f"{path}: two of #{name}"
        for path, page in pages.items()
        for name, count in Counter(page.ids).items()
        if count > 1
    ]
    for path, found in addresses.items():
        for address in found:
            parts = urlsplit(address)
            if parts.scheme == "data":
                continue
            beside = posixpath.join(posixpath.dirname(path), unquote(parts.path))
            target = posixpath.normpath(beside) if parts.path else path
            if parts.scheme or parts.netloc or target not in files:
                problems.append(f"{path}: {address}")
            elif parts.fragment and unquote(parts.fragment) not in pages[target].ids:
                problems.append(f"{path}: no anchor for {address}")
    return problems


def links_in(data, start, end):
    """The addresses of the links in a stretch of a page."""
    stretch = data.decode().partition(start)[2].partition(end)[0]
    return re.findall(r'<a [^>]*?href="([^"#][^"]*)"', stretch)
