"""The result of a command, as JSON or for a person."""

import json
import math
from typing import Any, TextIO

from qtsoftmax.core.features import term_names
from qtsoftmax.core.notation import MINUS, exact, number
from qtsoftmax.core.run import Run
from qtsoftmax.core.softmax import assess, penalty


def describe(run: Run) -> dict[str, Any]:
    model, theta = run.model, run.theta_at(len(run))
    losses, wrong = assess(theta[None], run.loop.design, run.loop.targets)
    return {
        "rows": len(run.data),
        "skipped_rows": 0,
        "label": "class",
        "features": model.features,
        "classes": model.classes,
        "standardized": run.settings.standardize,
        "W": model.W.tolist(),
        "b": model.b.tolist(),
        "loss": float(losses[0]),
        "objective": float(losses[0]) + penalty(theta, run.settings.l2),
        "errors": int(wrong.sum()),
        "test": None,
    }


def print_report(result: dict[str, Any], as_json: bool, stream: TextIO) -> None:
    print(json.dumps(_strict(result)) if as_json else _for_people(result), file=stream)


def _strict(value: Any) -> Any:
    """JSON has no infinity, so a number that overflowed becomes null."""
    if isinstance(value, dict):
        return {name: _strict(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _for_people(result: dict[str, Any]) -> str:
    scaling = "standardised" if result["standardized"] else "not standardised"
    lines = [f"{result['rows']:,} points, {len(result['classes'])} classes; features {scaling}"]
    lines.append(
        "{updates:,} updates: {optimizer}, learning rate {rate}, {epochs:,} epochs, batch size {batch_size}, "
        "order {order}, seed {seed}".format(**result, rate=exact(result["learning_rate"]))
    )
    figures = f"loss {_number(result['loss'])}, {result['errors']:,} misclassified"
    if result["l2"]:
        figures += f", objective {_number(result['objective'])} with l2 {exact(result['l2'])}"
    table = [["class", *term_names(result["features"], result["degree"]), "b"]]
    for label, w, b in zip(result["classes"], result["W"], result["b"], strict=True):
        table.append([str(label), *map(_number, [*w, b])])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    rows = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in table]
    return "\n".join([*lines, figures, "", "W and b, in the units of the data:", *rows])


def _number(value: float) -> str:
    return number(value).replace(MINUS, "-")
