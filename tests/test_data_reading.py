"""Files as people save them."""

import datetime
import io

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from simulator.data.files import layout, sources
from simulator.data.files.choices import Choices, Reading
from simulator.data.files.preparing import prepare
from simulator.data.files.sources import Source
from simulator.engine.errors import InputError

DAYS = [datetime.date(2024, 1, 1) + datetime.timedelta(5 * k) for k in range(12)]
PRICES = [1200.5 + 301.25 * k for k in range(12)]
TOWNS = ["München", "Köln", "Zürich"] * 4


def read(content, name="file.csv", **reading):
    content = content.encode() if isinstance(content, str) else content
    return sources.read(Source(name, content), Reading(**reading))


def saved(separator=",", day="{:%Y-%m-%d}", price=str, header=("day", "price", "town")):
    rows = [(day.format(a), price(b), c) for a, b, c in zip(DAYS, PRICES, TOWNS, strict=True)]
    return "".join(separator.join(row) + "\n" for row in [header, *rows] if row)


def continental(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,"))


def workbook(rows, first=None):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if first:
        book.create_sheet("Notes", 0).append(first)
    book.save(content)
    return content.getvalue()


CLEAN = saved()
LINES = CLEAN.splitlines(keepends=True)
SAME = {
    "clean": CLEAN,
    "semicolons and decimal commas": saved(";", price=continental),
    "tabs": saved("\t"),
    "bars": saved("|"),
    "aligned by spaces": saved("   "),
    "spaces after commas": saved(", "),
    "quoted thousands": saved(price='"{:,}"'.format),
    "no-break spaces": saved(";", price=lambda x: continental(x).replace(".", "\xa0")),
    "money": saved(price='"${:,.2f}"'.format),
    "exponents": saved(price="{:.6E}".format),
    "day first": saved(day="{:%d/%m/%Y}"),
    "month first": saved(day="{:%m/%d/%y}"),
    "month names": saved(day='"{:%b %d, %Y}"'),
    "Korean dates": saved(day="{0.year}년 {0.month}월 {0.day}일"),
    "time zones": saved(day="{:%Y-%m-%d}T09:00:00+09:00"),
    "doubled returns": CLEAN.replace("\n", "\r\r\n"),
    "returns alone": CLEAN.replace("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252"),
    "title": "Prices, by town\n\n" + CLEAN,
    "padded title": "Prices,,\n,,\n" + CLEAN,
    "comments": "# made by hand, in 2024, twice\n# more\n"
    + "".join(LINES[:4])
    + "# a gap\n"
    + "".join(LINES[4:]),
    "details": "Exported,2024-05-01\nRows,12\n\n" + CLEAN,
    "declared separator": "sep=;\n" + saved(";"),
    "header as a comment": "# " + CLEAN,
    "units": LINES[0] + "(UTC),(€),(name)\n" + "".join(LINES[1:]),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n  \n"),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "repeated header": "".join(LINES[:5] + LINES[:1] + LINES[5:]),
    "footer": CLEAN + "\nSource: the office, 2024\n",
    "total": CLEAN + "Total,34288.5,\n",
    "a slip in a category": CLEAN.replace("Köln", "KÖLN.", 1),
    "workbook": workbook(
        [["Prices"], [], ["day", "price", "town"], *zip(DAYS, PRICES, TOWNS, strict=True)], ["Read me"]
    ),
}


@pytest.mark.parametrize("way", SAME)
def test_every_way_of_saving_gives_the_same_table(way):
    table = read(SAME[way])
    day, price, town = table.columns
    assert [(each.name, each.kind) for each in table.columns] == [
        ("day", "date"),
        ("price", "number"),
        ("town", "category"),
    ]
    assert [day.shown(k) for k in range(len(table))] == list(map(str, DAYS))
    assert_allclose(price.values, PRICES)
    assert list(town.cells) == TOWNS


@pytest.mark.parametrize(
    ("content", "names", "rows"),
    [
        (saved(header=()), ["column 1", "column 2", "column 3"], 12),
        ("land,2019,2020\nA,5,7\nB,6,1\n", ["land", "2019", "2020"], 2),
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0\n", ["column 1", "column 2", "column 3"], 4),
        ('"x","y"\n"a",1,2\n"b",3,5\n"c",4,4\n', ["column 1", "x", "y"], 3),
        ("# x y\n1.5 2\n2.5 3\n3.5 1\n", ["x", "y"], 3),
        ('18.0  8\t"old car"\n15.0  6\t"new car"\n', ["column 1", "column 2", "column 3"], 2),
        ("1 2 3 4 3 2\n", ["column 1"], 6),
        ("x,x\n1,2\n3,5\n", ["x", "x (2)"], 2),
        ("#,name,power\n1,Al,4\n2,Bo,9\n", ["#", "name", "power"], 2),
        ("weight\n1,5\n2,25\n3\n", ["weight"], 3),
        ("Rows,8\n\nname,age\n" + "Al,3\nBo,4\n" * 4, ["name", "age"], 8),
        ("colour,size\n" + "red,big\nblue,small\n" * 3, ["colour", "size"], 6),
        ("red,big\nblue,small\n" * 3, ["column 1", "column 2"], 6),
        ('"Go," he said.\tVa.\n"Run\tCours !\nHi.\tSalut.\n', ["column 1", "column 2"], 3),
    ],
)
def test_headers(content, names, rows):
    table = read(content)
    assert ([each.name for each in table.columns], len(table)) == (names, rows)


def test_missing_and_stray_cells_are_counted_by_their_line_and_never_become_zero():
    content = 'Title\n\nx,note,y\nNA,a,1\n2,"two\nlines",2\nabout 3,a,3\n4,a,\n'
    content += "inf,a,5\n6,a,6,9\n7,a,7\n8,a,9\n9,a,4\n"
    table = read(content)
    x, _, y = table.columns
    assert table.lines[x.missing].tolist() == [4] and table.lines[x.stray].tolist() == [7, 9]
    assert table.lines[y.missing].tolist() == [8]
    task, data = prepare(table, Choices(inputs=["x"], target="y", scaling="none"))
    assert data.training.inputs.ravel().tolist() == [2, 7, 8, 9]
    for part in ("7 “about 3”", "more than 3 cells: 1 (line 10)", "4 of 8 (line 4, 7, 8, 9)", "1 “Title”"):
        assert part in "\n".join(task.notes)


@pytest.mark.parametrize(
    ("content", "cause", "option", "first"),
    [
        ("a;b\n1,234;x\n5,678;y\n", "“1,234” (line 2) could be thousands", {"decimal": "comma"}, "1.234"),
        ("a;b\n1.234;x\n950;y\n", "“1.234” (line 2) could be thousands", {"decimal": "comma"}, "1234"),
        (
            "a,b\n03/02/2024,1\n01/01/2024,2\n05/06/2024,3\n",
            "“03/02/2024” (line 2) could have the day or the month first",
            {"dates": "day_first"},
            "2024-02-03",
        ),
    ],
)
def test_what_is_ambiguous_is_named_and_an_option_settles_it(content, cause, option, first):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert cause in str(refusal.value)
    assert read(content, **option).columns[0].shown(0) == first


@pytest.mark.parametrize(
    ("content", "values"),
    [
        ("a;b\n1,234;0,5\n5,678;1,5\n", [1.234, 5.678]),
        ("a;b\n1.234;0,5\n950;1,5\n", [1234, 950]),
        ("a;b\n0,125;x\n1,250;y\n", [0.125, 1.25]),
        ("a,b\n(12.5),x\n−3,y\n50%,z\n１２,w\n", [-12.5, -3, 0.5, 12]),
    ],
)
def test_numbers(content, values):
    assert read(content).columns[0].values.tolist() == values


def test_first_days_of_months_are_not_taken_for_days_of_january():
    for day in ("01/{:02}/2024", "{:02}/01/2024"):
        table = read("a,b\n" + "".join(f"{day.format(month)},1\n" for month in range(1, 7)))
        assert table.columns[0].shown(1) == "2024-02-01" and "2024-02-01" in table.notes[0]


@pytest.mark.parametrize(
    ("cell", "kind", "shown"),
    [
        ("Market 12", "category", "Market 12"),
        ("Juni 2024", "date", "2024-06-01"),
        ("Marathon 2024", "category", "Marathon 2024"),
        ("10:00-11:00", "category", "10:00-11:00"),
        ("9:30-11", "category", "9:30-11"),
        ("Sept 2024", "date", "2024-09-01"),
        ("March 24", "date", "2024-03-01"),
        ("2024 Q2", "date", "2024-04-01"),
        ("3. Juni 2024", "date", "2024-06-03"),
        ("2024-01-05 10:00:00+09", "date", "2024-01-05 01:00:00"),
        ("2024-01-05T10:00-03:30", "date", "2024-01-05 13:30:00"),
    ],
)
def test_what_counts_as_a_date(cell, kind, shown):
    column = read("a,b\n" + f"{cell},1\n" * 4).columns[0]
    assert (column.kind, column.shown(0)) == (kind, shown)


@pytest.mark.parametrize("header", ["a,a,a (2)", "a (3),a,a", "column 2,,b"])
def test_every_column_gets_a_name_of_its_own(header):
    table = read(f"{header}\n1,2,3\n4,5,6\n")
    assert [table.column(each.name).values[0] for each in table.columns] == [1, 2, 3]


def test_prose_with_commas_and_numbers_is_no_table():
    table = read("".join(f"Well, I said, it is {k} o'clock.\n" for k in range(9)), "a.txt")
    assert [each.kind for each in table.columns] == ["text"] and prepare(table, Choices())[0].form == "text"


def test_korean_in_cp949():
    content = "지하철역,승차\n서울역,970425\n시청,470299\n동대문,123243\n신설동,55123\n"
    assert read(content.encode("cp949")).columns[0].cells[1] == "시청"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "empty"),
        ("a.csv", b"x,y\n", "no rows of data"),
        ("a.csv", b'x,y\n1,2\n3,"4\n5,6\n7,8\n', "Line 3 opens a quotation mark"),
        ("a.csv", b"x,y\n1,5,2,25\n3,5,4,75\n", "2 names, but the rows have 4 cells"),
        ("a.csv", bytes(range(256)) * 9, "not text"),
        ("a.xlsx", b"x,y\n1,2\n", "cannot be read as a workbook"),
        ("a.xlsx", SAME["workbook"][:900], "cannot be read as a workbook"),
        ("a.wav", b"RIFF", "not a sound file"),
        ("a.png", b"\x89PNG\r\n", "not a picture"),
        ("a.csv", (b"1," * 3_000 + b"1\n") * 2, "2,000 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(name, content, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        read(content, name)


def test_limits(monkeypatch):
    monkeypatch.setattr(layout, "MOST_ROWS", 11)
    with pytest.raises(InputError, match="12 rows"):
        read(CLEAN)
    monkeypatch.setattr(sources, "MOST_BYTES", 10)
    with pytest.raises(InputError, match="larger than the limit"):
        read(CLEAN)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=2, max_size=8))
def test_every_float_survives(numbers):
    table = read("x,y\n" + "".join(f"{number!r},0.5\n" for number in numbers))
    assert np.array_equal(table.columns[0].values, numbers)


CELLS = [
    "",
    "1",
    "2.5",
    "1,234",
    "-",
    "NA",
    "a",
    "b c",
    '"',
    "#",
    "2024-01-02",
    "1/2/24",
    "9:30",
    "Total",
    "1e999",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=8),
    st.sampled_from(",;\t "),
    st.sampled_from(["a.csv", "a.txt"]),
    st.sampled_from(["auto", "auto", "table", "series", "text", "words", "pairs"]),
)
def test_any_text_gives_finite_samples_or_a_refusal(rows, separator, name, form):
    try:
        table = sources.read(Source(name, "\n".join(map(separator.join, rows))), Reading())
        _, data = prepare(table, Choices(form=form, held_out=0.3))
    except InputError as error:
        assert error.cause
    else:
        assert len(data.training) and all(np.isfinite(each).all() for each in data.training.arrays().values())
