"""Softmax regression as people write it, right and wrong. It shares no code with qtsoftmax."""

import json

import numpy as np

from tests import textbook

MISTAKES = [
    "uphill",
    "bias-frozen",
    "bias-unused",
    "wrong-axis",
    "double-softmax",
    "overflow",
    "half-updated",
    "integer-weights",
    "sigmoid",
    "accumulated-gradient",
    "true-class-only",
    "wrong-sample",
]
UNKNOWN = ["temperature", "squared input", "slow bias", "one feature ignored", "squared error"]
OPTIMISERS = ["momentum", "nesterov", "adam", "rmsprop", "adagrad", "schedule", "clipping"]


def softmax(a):
    e = np.exp(a - a.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def forward(W, b, X, bug):
    a = X @ W.T + (0 if bug == "bias-unused" else b)
    if bug == "sigmoid":
        return 1 / (1 + np.exp(-a))
    if bug == "overflow":
        return np.exp(a) / np.exp(a).sum(axis=1, keepdims=True)
    if bug == "wrong-axis":
        return softmax(a.T).T
    return softmax(softmax(a) if bug == "double-softmax" else a / 2 if bug == "temperature" else a)


def gradients(W, b, X, T, rate, bug, summed=False, l2=0):
    y, n = forward(W, b, X, bug), 1 if summed else len(X)
    error = (y - T) * {"true-class-only": T, "squared error": y * (1 - y)}.get(bug, 1)
    dW, db = error.T @ (X * np.abs(X) if bug == "squared input" else X) / n, error.sum(axis=0) / n
    if bug == "half-updated":
        db = (forward(W - rate * (dW + l2 * W), b, X, None) - T).sum(axis=0) / n
    if bug == "one feature ignored":
        dW[:, -1] = 0
    return y, dW, db


def move(W, b, dW, db, rate, bug):
    rate = -rate if bug == "uphill" else rate
    W, b = W - rate * dW, b - rate * db * {"bias-frozen": 0, "slow bias": 0.5}.get(bug, 1)
    return np.trunc(W) if bug == "integer-weights" else W, b


def as_function(bug, summed=False):
    total = [0, 0]

    def update(W, b, X, T, rate):
        _, dW, db = gradients(
            W, b, np.roll(X, 1, axis=0) if bug == "wrong-sample" else X, T, rate, bug, summed
        )
        if bug == "accumulated-gradient":
            dW, db = total[:] = total[0] + dW, total[1] + db
        return move(W, b, dW, db, rate, bug)

    return update


def optimise(name, g, memory, n):
    m, v = memory
    if name in ("momentum", "nesterov", "accumulated-gradient"):
        m = (1 if name[0] == "a" else 0.9) * m + g
        return g + 0.9 * m if name == "nesterov" else m, (m, v)
    if name == "adam":
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
        return m / (1 - 0.9**n) / (np.sqrt(v / (1 - 0.999**n)) + 1e-8), (m, v)
    if name in ("rmsprop", "adagrad"):
        v = 0.9 * v + 0.1 * g**2 if name == "rmsprop" else v + g**2
        return g / (np.sqrt(v) + 1e-8), (m, v)
    return g * {"schedule": 1 / (1 + 0.1 * n), "clipping": min(1, 0.05 / (np.linalg.norm(g) + 1e-30))}.get(
        name, 1
    ), memory


def log(
    bug=None,
    seed=0,
    K=3,
    M=2,
    batch=1,
    count=30,
    rate=0.1,
    digits=None,
    fields="y dW db",
    zero=False,
    summed=False,
    sign=1,
    l2=0.0,
    single=False,
    transposed=False,
    label=None,
    counter=False,
):
    """The records of one run. `digits` is a format such as ".4f"."""
    random, kind = np.random.RandomState(seed), np.float32 if single else float
    X, labels = textbook.blobs(23, K, M, 1.5, seed)
    X, T = (X * (400 if bug == "overflow" else 0.5)).astype(kind), np.eye(K, dtype=kind)[labels]
    W, b = ((0 if zero else 0.5) * random.randn(*shape).astype(kind) + 0 for shape in ((K, M), (K,)))
    W = np.round(4 * W) if bug == "integer-weights" else W
    memory, records, batches = (0, 0), [], []
    while len(batches) <= count:
        order = random.permutation(23)
        batches += [order[start : start + batch] for start in range(0, 23, batch)]
    for n, rows in enumerate(batches[:count], 1):
        used = random.randint(23, size=len(rows)) if bug == "wrong-sample" else rows
        used = np.roll(rows, 1) if bug == "wrong-sample" and batch > 1 else used
        with np.errstate(all="ignore"):
            y, dW, db = gradients(W, b, X[used], T[rows], rate, bug, summed, l2)
            gradient = np.column_stack([dW + kind(l2) * W, db])
            step, memory = optimise(bug, gradient, memory, n)
            logged = sign * (step if bug == "accumulated-gradient" else gradient)
            turn, points = np.transpose if transposed else np.asarray, 0 if batch == 1 else slice(None)
            record = {"x": X[rows][points], "W": turn(W), "b": b}
            record |= {"t": T[rows][points]} if label is None else {}
            optional = {"y": y[points], "dW": turn(logged[:, :-1]), "db": logged[:, -1]}
            record |= {name: optional[name] for name in fields.split()}
            shown = np.vectorize(lambda v: float(format(v, digits))) if digits else np.asarray
            record = {name: shown(value).tolist() for name, value in record.items()}
            record |= {} if label is None else {"label": (labels[rows][points] + label).tolist()}
            records.append(record | ({"step": n} if counter else {}))
            W, b = move(W, b, step[:, :-1].astype(kind), step[:, -1].astype(kind), kind(rate), bug)
    return records


def text(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def random_style(seed):
    """Any size, and any of the conventions that a correct program may have."""
    random = np.random.RandomState(seed)

    def pick(*choices):
        return choices[random.randint(len(choices))]

    return {
        "seed": seed,
        "K": pick(2, 3, 3, 4, 7),
        "M": pick(1, 2, 3, 4, 9),
        "batch": pick(1, 1, 1, 2, 4, 23),
        "rate": pick(0.5, 0.1, 0.1, 0.03),
        "digits": pick(None, None, ".4f", ".6f", ".6g"),
        "fields": pick("y dW db", "y dW db", "", "", "y", "dW db", "dW"),
        "zero": pick(False, True),
        "summed": pick(False, False, True),
        "sign": pick(1, -1),
        "l2": pick(0, 0, 0, 0.05),
        "single": pick(False, False, True),
        "transposed": pick(False, True),
        "label": pick(None, 0, 1),
        "counter": pick(False, True),
    }
