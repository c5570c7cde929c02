"""The command line on a machine that lets it down, and the readers on damaged files."""

import io
import json
import os
import signal
import subprocess
import sys
import zipfile

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import qtsoftmax
from qtsoftmax import InputError
from tests import textbook

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")
COMMAND = [sys.executable, "-m", "qtsoftmax"]
TRACES = textbook.DATA / "traces"


def limited(limit, *arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "timeout": 60} | options
    return subprocess.run(["prlimit", limit, *COMMAND, *map(str, arguments)], **options)


@pytest.mark.parametrize(
    ("option", "name"),
    [("--save", "a.qtsoftmax"), ("--trace", "a.jsonl"), ("--export-points", "a.csv"), ("--figure", "a.svg")],
)
def test_running_out_of_room_names_the_file_and_keeps_the_old_one(tmp_path, option, name):
    (path := tmp_path / name).write_text("old")
    done = limited("--fsize=500", "train", "--epochs", 2, option, path)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith(f"qtsoftmax: {path}: File too large")
    assert [each.read_text() for each in tmp_path.glob("*a.*")] == ["old"]


def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = limited("--core=0", "train", "--epochs", 1, stdout=full)
    assert (done.returncode, done.stderr) == (2, "qtsoftmax: No space left on device\n")


def test_an_interrupt_ends_a_long_run_with_one_line_and_no_half_file(tmp_path):
    arguments = "train", "--epochs", "2000", "--trace", "-", "--save", tmp_path / "a.qtsoftmax"
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        process.stdout.peek(1)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.splitlines()[-1]) == (130, b"qtsoftmax: interrupted")
    assert list(tmp_path.glob("*.part")) == []


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("x,c\n" + "1,a\n" * 1_000_001, [], "1,000,000"),
        (",".join(f"x{m}" for m in range(2001)) + ",c\n" + "1.5," * 2001 + "a\n", [], "2,000"),
        ("x,c\n" + "".join(f"1.5,c{k}\n" for k in range(101)) * 2, ["--label", "c"], "100"),
        ("x,c\n1,a\n2,b\n", ["--epochs", 10_000_001], "10,000,000"),
        (("1.5," * 500 + "a\n" + "2.5," * 500 + "b\n"), ["--degree", 6], "2,000"),
    ],
    ids=["rows", "features", "classes", "epochs", "terms"],
)
def test_each_limit_is_refused_by_name_within_a_gigabyte(tmp_path, monkeypatch, table, options, cause):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each of its threads reserves address space
    (tmp_path / "t.csv").write_text(table)
    done = limited(f"--as={2**30}", "train", tmp_path / "t.csv", *options)
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=6,
)


def places(value):
    """Every container and key in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoil(value, data):
    container, key = data.draw(st.sampled_from(list(places(value))))
    container[key] = data.draw(JSON)


@given(data=st.data())
def test_a_log_with_any_value_in_any_place_is_judged_or_refused_by_name(tmp_path_factory, data):
    name = data.draw(st.sampled_from(["correct-plain", "correct-batch-sum", "correct-weights-only"]))
    records = [json.loads(line) for line in (TRACES / f"{name}.jsonl").read_text().splitlines()[:6]]
    spoil(records, data)
    path = tmp_path_factory.getbasetemp() / "spoilt.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    assert outcome(lambda: qtsoftmax.check(path).verdict, path) in (
        "correct",
        "wrong",
        "undecided",
        "refused",
    )


@given(
    start=st.integers(0, 3000), length=st.integers(0, 200), put=st.text("0123456789.-e[] \n:xnab", max_size=4)
)
def test_a_text_log_with_a_piece_replaced_is_judged_or_refused_by_name(tmp_path_factory, start, length, put):
    text = (TRACES / "tutorial-in-order.log").read_text()[:4000]
    path = tmp_path_factory.getbasetemp() / "spoilt.log"
    path.write_text(text[:start] + put + text[start + length :])
    assert outcome(lambda: qtsoftmax.check(path).verdict, path) in (
        "correct",
        "wrong",
        "undecided",
        "refused",
    )


@given(data=st.data())
def test_an_experiment_with_any_value_in_any_place_opens_or_is_refused_by_name(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "spoilt.qtsoftmax"
    with zipfile.ZipFile(textbook.DATA / "version-1.qtsoftmax") as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".json"):
                spoil(value := json.loads(content), data)
                content = json.dumps(value)
            new.writestr(name, content)
    assert outcome(lambda: type(qtsoftmax.load(path)), path) in (qtsoftmax.Run, "refused")


@pytest.fixture(scope="module")
def workbook():
    pd.DataFrame({"x": [1.5, 2.5, 4], "kind": ["a", "b", "a"]}).to_excel(file := io.BytesIO(), index=False)
    return file.getvalue()


@given(share=st.floats(0, 0.999), cut=st.booleans())
def test_a_damaged_workbook_never_gives_other_numbers(tmp_path_factory, workbook, share, cut):
    at, path = int(share * len(workbook)), tmp_path_factory.getbasetemp() / "spoilt.xlsx"
    path.write_bytes(workbook[:at] + (b"" if cut else bytes([workbook[at] ^ 16]) + workbook[at + 1 :]))
    assert outcome(lambda: qtsoftmax.read_table(path).X.tolist(), path) in ([[1.5], [2.5], [4]], "refused")


def outcome(read, path):
    try:
        return read()
    except InputError as error:
        return "refused" if path.name in str(error) else str(error)


@pytest.mark.parametrize("option", ["--save", "--trace", "--export-weights"])
def test_a_read_only_folder_is_named_before_any_training(tmp_path, option):
    (folder := tmp_path / "locked").mkdir(mode=0o555)
    as_anyone = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    arguments = ["train", "--epochs", "10000000", option, folder / "a.csv"]
    done = subprocess.run([*as_anyone, *COMMAND, *arguments], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (2, f"qtsoftmax: {folder / 'a.csv'}: Permission denied\n")
