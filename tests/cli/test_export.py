from click.testing import CliRunner

from bluffhouse.cli.commands.export import command


def export(folder):
    return CliRunner().invoke(command, [str(folder)])


def test_it_writes_the_one_phone_pages_and_no_others(tmp_path):
    assert export(tmp_path / "new/site").exit_code == 0
    pages = {page.name: page.read_text() for page in (tmp_path / "new/site").glob("*.html")}
    assert set(pages) == {"index.html", "shake.html", "wheel.html"}
    for html in pages.values():
        assert "Content-Security-Policy" in html
        assert '="/' not in html


def test_an_export_can_be_renewed(tmp_path):
    export(tmp_path)
    (tmp_path / "shake.html").write_text("old")
    assert export(tmp_path).exit_code == 0
    assert (tmp_path / "shake.html").read_text() != "old"


def test_somebody_elses_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html exists and is not from an export" in export(tmp_path).output
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot export" in export(tmp_path / "file/site").output
