"""Reading a PDF back with poppler, which shares no code with what wrote it."""

import html
import re
import shutil
import subprocess
from typing import NamedTuple

import numpy as np
import pytest


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def poppler(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"{tool}, from poppler, is not installed")
    return subprocess.run([tool, *map(str, arguments)], capture_output=True, check=True).stdout


def page_texts(path):
    """Each page's lines, with single spaces between words."""
    pages = poppler("pdftotext", "-enc", "UTF-8", "-layout", path, "-").decode().split("\f")[:-1]
    return [[" ".join(line.split()) for line in p.splitlines() if line.strip()] for p in pages]


def all_lines(path):
    return [line for page in page_texts(path) for line in page]


def page_words(path):
    listing = poppler("pdftotext", "-enc", "UTF-8", "-bbox", path, "-").decode()
    word = re.compile(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</word>')
    return [
        [Word(html.unescape(text), *map(float, box)) for *box, text in word.findall(page)]
        for page in listing.split("<page ")[1:]
    ]


def rasters(path, dpi):
    """Each page as an array of [y, x, colour]."""
    stream, pages = poppler("pdftoppm", "-r", dpi, path), []
    start = 0
    while header := re.compile(rb"P6\s(\d+) (\d+)\s255\s").match(stream, start):
        shape = (int(header[2]), int(header[1]), 3)
        pages.append(np.frombuffer(stream, np.uint8, np.prod(shape), header.end()).reshape(shape))
        start = header.end() + pages[-1].size
    return pages


def paper_size(path):
    size = re.search(r"Page size:\s+(\S+) x (\S+)", poppler("pdfinfo", path).decode())
    return round(float(size[1])), round(float(size[2]))
