"""Values from an independent solver."""
import pytest
from conftest import REFERENCE


def pair(value):
    return [value["result"], value["plies"]]


@pytest.mark.parametrize("name", sorted(set(REFERENCE) - {"torneo"}))
def test_counts_and_samples(teeko, name):
    expected = REFERENCE[name]
    options = [*expected["options"], "--limit", "none"]
    teeko.run("solve", *options)
    stats = teeko.json("stats", *options)
    assert stats["figures"] == expected["figures"]
    assert pair(stats["start"]) == expected["start"]
    assert {cell: pair(v) for cell, v in stats["first_drops"].items()} == expected["first_drops"]
    for layer, counts in zip(stats["layers"], expected["layers"], strict=True):
        assert {key: layer[key] for key in counts} == counts
    answers = teeko.batch([sample[0] for sample in expected["samples"]], *options)
    assert [pair(answer) for answer in answers] == [sample[1:] for sample in expected["samples"]]


def test_torneo_points_under_the_clock(teeko):
    samples = REFERENCE["torneo"]["samples"]
    answers = teeko.batch([sample[0] for sample in samples], "--variant", "torneo")
    assert [[a["points"], a["plies"]] for a in answers] == [sample[1:] for sample in samples]


def test_the_limit_cuts_the_counts(teeko):
    unlimited = REFERENCE["base"]["layers"]
    layers = teeko.json("stats")["layers"]
    assert layers[8]["drawn_by_limit"] == 20608
    for pieces, layer in enumerate(layers):
        late = sum(unlimited[pieces]["by_plies"][59 - pieces:])
        assert layer["draws"] == unlimited[pieces]["draws"] + late
