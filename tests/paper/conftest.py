import pytest

from bridgecalc.paper.output import save_pdf


@pytest.fixture(autouse=True)
def application(qapp):
    """Text cannot be measured without one."""


@pytest.fixture
def saved(tmp_path):
    def save(document):
        save_pdf(document, tmp_path / "pages.pdf")
        return tmp_path / "pages.pdf"

    return save
