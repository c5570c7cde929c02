import numpy as np
import pytest

from qtsoftmax import check
from tests.checker import programs


def in_place(W, b, X, T, rate):
    error = programs.softmax(X @ W.T + b) - T
    W -= rate * error.T @ X / len(X)
    b -= rate * error.mean(axis=0)
    X[:] = 0
    return W, b


def in_single_precision(*arguments):
    return in_place(*(np.float32(each) for each in arguments))


def one_maximum_for_the_batch(W, b, X, T, rate):
    e = np.exp(X @ W.T + b - (X @ W.T + b).max())
    error = e / e.sum(axis=1, keepdims=True) - T
    return W - rate * error.T @ X / len(X), b - rate * error.mean(axis=0)


@pytest.mark.parametrize("update", [in_place, in_single_precision, programs.as_function(None, summed=True)])
def test_a_correct_function_passes_a_graders_assert(update):
    report = check(update)
    assert report, report


@pytest.mark.parametrize("mistake", programs.MISTAKES + programs.UNKNOWN)
def test_no_mistake_hides_from_the_probes(mistake):
    report = check(programs.as_function(mistake))
    assert not report
    assert report.findings[0].mistake == (mistake if mistake in programs.MISTAKES else "unknown")


@pytest.mark.parametrize(
    ("update", "words"),
    [
        (one_maximum_for_the_batch, "overflow"),
        (lambda W, b, X, T, rate: in_place(W, b, X, T, 0.1), "learning rate of 0.1"),
        (lambda W, b, X, T, rate: (W, b), "unknown"),
        (lambda W, b, X, T, rate: (W - X.T @ (programs.softmax(X @ W + b) - T), b), "runs if W is M×K"),
        (lambda W, b, X, T, rate: (W, b - T), "b of shape (7, 4)"),
        (lambda W, b, X, T, rate: None, "returned NoneType"),
        (lambda W, b: None, "TypeError"),
    ],
)
def test_a_function_that_fails_gets_a_helpful_report(update, words):
    report = check(update)
    assert report.verdict == "wrong"
    assert words in " ".join(repr(report).split())
