from click.testing import CliRunner

from semsim_prolog.cli.main import cli


def test_an_error_spells_out_the_control_characters_in_a_file_name(tmp_path):
    file = tmp_path / "a\x1b]0;title\x07.md"
    file.write_text("")
    result = CliRunner().invoke(cli, ["duties", str(file)], color=True)
    assert result.exit_code == 1
    assert "a\\x1b]0;title\\x07.md" in result.output
