import pytest

import builder


def warnings_on(tmp_path, text, encoding):
    (path := tmp_path / "rules.txt").write_bytes(f"Rules\n\n{text}\n".encode(encoding))
    return [warning for warning in builder.load(path).warnings if "encoding" in warning]


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("Игра Кемпс", "cp1251", "Èãðà"),
        ("Her oyuncuya 13 kağıt verilir.", "cp1254", "kaðýt"),
        ("Say “Kemps”.", "mac-roman", "ÒKempsÓ."),
        ("Play Écarté.", "cp1252", "Écarté."),
    ],
)
def test_a_guessed_encoding_is_named_with_a_word_to_check(tmp_path, text, encoding, shown):
    (warning,) = warnings_on(tmp_path, text, encoding)
    assert f"(Windows-1252). If “{shown}” on line 3 looks wrong, save the file as UTF-8" in warning


@pytest.mark.parametrize(
    ("text", "encoding"), [("Кемпс", "utf-8"), ("Кемпс", "utf-16"), ("“Kemps” — go…", "cp1252")]
)
def test_text_with_one_reading_gets_no_warning(tmp_path, text, encoding):
    assert warnings_on(tmp_path, text, encoding) == []
