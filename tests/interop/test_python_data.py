"""What the Python package takes as samples."""

import itertools
import tracemalloc
import warnings
from collections import UserDict, namedtuple

import numpy as np
import pytest
import quantscope
from conftest import EXAMPLE, report, save_model
from ml_dtypes import bfloat16
from onnxruntime.quantization import CalibrationDataReader
from quantscope import _samples
from tokenizers import Tokenizer, models, pre_tokenizers

pytestmark = pytest.mark.usefixtures("scratch")
ROWS = np.random.default_rng(0).normal(size=(10, 6)).astype(bfloat16).astype(np.float32)
WEIGHTS = np.random.default_rng(1).normal(size=(6, 5))
CLASSES = (ROWS @ WEIGHTS).argmax(axis=1)
WORDS = ["[UNK]", "red", "green", "blue"]


class Tensor:
    """Refuses what PyTorch refuses of a bfloat16 tensor that lies on a GPU and needs gradients."""

    def __init__(self, array, obstacles=frozenset({"gradients", "device", "bfloat16"})):
        self.array, self.obstacles, self.shape = array, obstacles, array.shape
        self.dtype = "torch.bfloat16" if "bfloat16" in obstacles else f"torch.{array.dtype}"

    def detach(self):
        return Tensor(self.array, self.obstacles - {"gradients"})

    def cpu(self):
        return Tensor(self.array, self.obstacles - {"device"})

    def float(self):
        return Tensor(self.array, self.obstacles - {"bfloat16"})

    def numpy(self):
        if self.obstacles:
            raise TypeError(self.obstacles)
        return self.array


class Reader(CalibrationDataReader):
    def __init__(self):
        self.feeds = ({"x": row[None]} for row in ROWS)

    def get_next(self):
        return next(self.feeds, None)


class Dataset:
    def __getitem__(self, index):
        return ROWS[index], int(CLASSES[index])


def loader(size=3):
    """As a DataLoader yields: lists of a batch and its labels, of which the last is short."""
    for start in range(0, len(ROWS), size):
        yield [Tensor(ROWS[start : start + size]), Tensor(CLASSES[start : start + size], frozenset())]


def in_one_buffer():
    buffer = np.empty(6, np.float32)
    for row in ROWS:
        buffer[:] = row
        yield buffer


def classifier(folder, batch=1):
    text = f"g (float[{batch},6] x) => (float[{batch},5] logits) {{ logits = MatMul(x, w) }}"
    return save_model(folder / "model.onnx", text, w=WEIGHTS)


def analyze(model, data, **options):
    return quantscope.analyze(model, data=data, effort="fast", **options)


def count_of(result):
    return result["calibration"]["samples"] + result["evaluation"]["samples"]


def saved(model, data, folder, name="x", **options):
    files = sorted(quantscope.save_samples(model, folder / "saved", data=data, **options).glob("*.npz"))
    return [np.load(file)[name] for file in files]


FORMS = {
    "rows": lambda: iter(ROWS),
    "one stack": lambda: ROWS,
    "one dict": lambda: {"x": ROWS},
    "one tensor": lambda: Tensor(ROWS),
    "lists of numbers": ROWS.tolist,
    "bfloat16": lambda: list(ROWS.astype(bfloat16)),
    "dicts": lambda: ({"x": row, "path": None} for row in ROWS),
    "dicts with other keys": lambda: ({"image": Tensor(row), "label": np.int64(1)} for row in ROWS),
    "named tuples": lambda: (namedtuple("Pair", "target x")(0.5, row) for row in ROWS),
    "pairs with a target": lambda: ((row, -row) for row in ROWS),
    "unstacked batches": lambda: [(tuple(ROWS[:7]), ({},) * 7), (tuple(ROWS[7:]), ({},) * 3)],
    "one buffer": in_one_buffer,
    "loader": loader,
    "dataset": Dataset,
    "reader": Reader,
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_model_that_files_give(form, tmp_path):
    model = classifier(tmp_path)
    np.save(tmp_path / "rows.npy", ROWS)
    report("quantize", model, "--data", tmp_path / "rows.npy", "--effort", "fast", "-o", tmp_path / "theirs.onnx")
    result = quantscope.quantize(model, tmp_path / "ours.onnx", data=FORMS[form](), effort="fast")
    assert count_of(result) == len(ROWS)
    assert result.file.read_bytes() == (tmp_path / "theirs.onnx").read_bytes()


@pytest.mark.parametrize("batch", [1, 2, "batch", "s77"])
def test_a_loaders_labels_give_the_accuracy(batch, tmp_path):
    result = analyze(classifier(tmp_path, batch), ROWS[:2], eval=loader())
    assert result["evaluation"]["samples"] == (5 if batch == 2 else 10)
    assert result.outputs["logits"]["float_top1"] == 1


@pytest.mark.parametrize("data", [loader, in_one_buffer])
def test_rows_are_regrouped_for_a_fixed_batch(data, tmp_path):
    with pytest.warns(quantscope.QuantscopeWarning, match="batches of 4 rows.*left out: 2"):
        batches = saved(classifier(tmp_path, 4), data(), tmp_path)
    assert np.array_equal(batches, ROWS[:8].reshape(2, 4, 6))


def test_several_inputs_come_by_name_or_in_order(unseen):
    model = EXAMPLE / "model.onnx"
    expected = analyze(model, EXAMPLE / "eval").figure
    assert analyze(model, unseen).figure == expected
    assert analyze(model, [[feed["frame0"], feed["frame1"], 7] for feed in unseen]).figure == expected
    assert analyze(model, [[[feed["frame0"], feed["frame1"]], ["name"]] for feed in unseen]).figure == expected


def test_inputs_that_options_fill_need_no_values(tmp_path):
    text = """g (float[1,5] state, float[1,6] file, float gain) => (float[1,5] y, float[1,5] next) {
        h = MatMul(file, w)  s = Add(h, state)  y = Mul(s, gain)  next = Tanh(s) }"""
    model = save_model(tmp_path / "model.onnx", text, w=WEIGHTS)
    assert count_of(analyze(model, iter(ROWS), input={"gain": -2}, carry={"next": "state"})) == len(ROWS)


@pytest.fixture
def encoder(tmp_path):
    text = """g (int64[batch,tokens] input_ids, int64[batch,tokens] attention_mask) => (float[batch,5] logits) {
        e = Gather(table, input_ids)  m = ReduceMean<axes=[1], keepdims=0>(e)  logits = MatMul(m, w) }"""
    tokenizer = Tokenizer(models.WordPiece({word: id for id, word in enumerate(WORDS)}, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    return save_model(tmp_path / "encoder.onnx", text, table=ROWS[:4], w=WEIGHTS)


def test_batch_encodings(encoder):
    """Hugging Face's BatchEncoding is a UserDict, of tensors or of lists."""
    ids, mask = np.array([[1, 2, 3], [3, 1, 0]]), np.array([[1, 1, 1], [1, 1, 0]])
    tensors = UserDict(attention_mask=mask, token_type_ids=0 * ids, input_ids=Tensor(ids, frozenset()), text=["a", "b"])
    padded = UserDict(input_ids=ids.tolist(), attention_mask=mask.tolist())
    ragged = UserDict(input_ids=[[1], [2, 3], [1, 1, 2]], attention_mask=[[1], [1, 1], [1, 1, 1]])
    assert count_of(analyze(encoder, [tensors, padded, ragged, (tensors, [0, 1])])) == 9


@pytest.mark.parametrize(
    "form",
    [
        lambda texts: texts,
        lambda texts: [texts[:3], texts[3:]],
        lambda texts: [[tuple(texts), np.arange(len(texts))]],
        lambda texts: [{"sentence": text, "label": 1, "idx": 0.5} for text in texts],
    ],
)
def test_texts_are_tokenized_by_the_program(form, encoder, tmp_path):
    texts = ["red green", "blue", "green blue red", "red red", "blue green"]
    (tmp_path / "texts.txt").write_text("\n".join(texts))
    ours, theirs = analyze(encoder, form(texts)), analyze(encoder, tmp_path / "texts.txt")
    assert ours["tensors"] == theirs["tensors"]
    assert count_of(ours) == len(texts)


@pytest.mark.parametrize("item", [("red", "blue green"), [("red", "blue"), ("green", "red red")]])
def test_two_texts_in_a_tuple_are_not_guessed_at(item, encoder):
    with pytest.raises(quantscope.DataError, match="may be a pair"):
        analyze(encoder, [item, item])


def test_an_endless_iterable_stops_at_the_usual_limit(tmp_path):
    with pytest.warns(quantscope.QuantscopeWarning, match="Only the first 512 samples of data.*limit=N"):
        result = analyze(classifier(tmp_path), itertools.repeat(ROWS))
    assert count_of(result) == 512


def test_the_usual_limit_makes_room_for_the_samples_asked_for(tmp_path):
    with pytest.warns(quantscope.QuantscopeWarning, match="first 632 samples"):
        assert analyze(classifier(tmp_path), itertools.repeat(ROWS), samples=600)["calibration"]["samples"] == 600


def test_large_samples_stop_at_the_usual_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(_samples, "USUAL_BYTES", 2 * ROWS.nbytes)
    with pytest.warns(quantscope.QuantscopeWarning, match="first 20 samples"):
        saved(classifier(tmp_path), itertools.repeat(ROWS), tmp_path)


def test_a_limit_is_exact_and_silent_and_reads_no_further(tmp_path):
    batches = iter([ROWS] * 4)
    with warnings.catch_warnings(action="error"):
        assert [len(rows) for rows in saved(classifier(tmp_path), batches, tmp_path, limit=25)] == [10, 10, 5]
    assert len(list(batches)) == 1
    with pytest.raises(quantscope.UsageError, match="limit applies only to an iterable"):
        analyze(classifier(tmp_path), tmp_path / "saved", limit=5)


def test_samples_are_streamed(tmp_path):
    model = save_model(tmp_path / "model.onnx", "g (float[1,250000] x) => (float[1,250000] y) { y = Relu(x) }")
    megabytes = (np.full((1, 250_000), number, np.float32) for number in range(64))
    tracemalloc.start()
    try:
        folder = quantscope.save_samples(model, tmp_path / "saved", data=megabytes)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(list(folder.iterdir())) == 64
    assert peak < 6_000_000


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        (7, TypeError, "a path, an iterable or a CalibrationDataReader, not int"),
        ([], quantscope.DataError, "data yields nothing"),
        ([ROWS[0], None], quantscope.DataError, r"data\[1\]: it holds a NoneType"),
        ([{"a": ROWS, "b": ROWS}], quantscope.DataError, "nothing for the input 'x'. Its keys are 'a', 'b'"),
        ([{"x": [Tensor(ROWS[0])] * 2}], quantscope.DataError, "a list of tensors"),
        ([list(ROWS)], quantscope.DataError, "10 arrays of one shape for one input"),
        ([ROWS[0], ROWS[1, :4]], quantscope.DataError, r"^data\[1\]: the input 'x' has the shape"),
        ([ROWS[0].astype(np.uint8)], quantscope.DataError, r"^data\[0\]: .* the sample holds uint8"),
    ],
)
def test_bad_samples_are_named(data, kind, cause, tmp_path):
    with pytest.raises(kind, match=cause):
        analyze(classifier(tmp_path), data)


def test_a_missing_input_is_named(unseen):
    with pytest.raises(quantscope.DataError, match=r"2 inputs \('frame0', 'frame1'\), but it holds values for only 1"):
        analyze(EXAMPLE / "model.onnx", [unseen[0]["frame0"]])


def test_a_result_names_items_and_no_temporary_file(tmp_path, scratch):
    result = analyze(classifier(tmp_path), ROWS, eval=[ROWS[:1], ROWS[1:3]])
    named = {sample["sample"] for sample in result.outputs["logits"]["worst_samples"]}
    assert named == {"eval[0]", "eval[1][0]", "eval[1][1]"}
    assert str(scratch) not in str(result.details)


def test_an_iterables_own_exception_passes_and_leaves_no_half_set(tmp_path):
    def failing():
        yield ROWS
        raise ZeroDivisionError

    model = classifier(tmp_path)
    with pytest.raises(ZeroDivisionError):
        analyze(model, failing())
    with pytest.raises(ZeroDivisionError):
        quantscope.save_samples(model, tmp_path / "saved", data=failing())
    assert list(tmp_path.iterdir()) == [model]
    with pytest.raises(quantscope.UsageError, match="is not empty"):
        quantscope.save_samples(model, tmp_path, data=ROWS)


def test_a_real_data_loader(tmp_path):
    torch = pytest.importorskip("torch", reason="PyTorch is too large to install for every test run")
    dataset = torch.utils.data.TensorDataset(torch.tensor(ROWS, requires_grad=True).bfloat16(), torch.tensor(CLASSES))
    batches = torch.utils.data.DataLoader(dataset, batch_size=3)
    model = classifier(tmp_path)
    assert analyze(model, batches).outputs == analyze(model, loader()).outputs
