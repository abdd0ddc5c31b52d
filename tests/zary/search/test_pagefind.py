import gzip

from zary.search.pagefind import index_of


def page(text):
    return f'<html lang="en"><body><p data-pagefind-body>{text}</p></body></html>'.encode()


def test_the_index_depends_on_the_pages_alone():
    pages = [(f"issues/{number}/index.html", page(f"Evening {number}")) for number in range(30)]
    index = index_of(pages)
    fragments = [gzip.decompress(data) for name, data in index.items() if "fragment" in name]
    assert sum(b'"url":"/issues/7/"' in fragment for fragment in fragments) == 1
    assert len(fragments) == 30
    assert index_of(pages) == index
