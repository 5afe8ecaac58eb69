from pathlib import Path

from rostra.bots import simulation
from rostra.bots.checks import CheckFailed


def results(run):
    return {key: value for key, value in run.json.items() if key != "seconds"}


def test_the_summary_has_the_promised_keys(rostra):
    run = rostra("simulate caesar --matches 3 --seed 1 --check --json")
    assert (run.status, run.err) == (0, "")
    summary = run.json
    assert summary["matches"] == summary["finished"] == sum(summary["endings"].values()) == 3
    assert summary["wins_by_bot"] == {"random": sum(summary["wins_by_seat"].values())}
    assert summary["actions"] > 0
    assert summary["seconds"] > 0


def test_the_results_are_the_same_for_any_number_of_jobs(rostra):
    line = "simulate caesar --matches 6 --seed 1 --json --jobs"
    assert results(rostra(line, "1")) == results(rostra(line, "2"))


def test_the_reported_seed_repeats_the_run(rostra):
    line = "simulate caesar --matches 2 --json"
    first = rostra(line)
    assert results(rostra(line, "--seed", first.json["seed"])) == results(first)
    assert rostra(line).json["seed"] != first.json["seed"]


def test_the_table_repeats_any_seed_as_plain_text(rostra):
    run = rostra("simulate caesar --matches 1 --seed", "[bold]:dog:\x1b[2J\udcff")
    assert "Wins by seat" in run.out
    assert r"[bold]:dog:\x1b[2J\udcff" in run.out


def test_saved_records_verify_and_are_not_overwritten(rostra):
    assert rostra("simulate caesar --matches 2 --seed 1 --save a/b").status == 0
    first, second = sorted(Path("a/b").iterdir())
    assert rostra(f"verify {first}").status == rostra(f"verify {second}").status == 0
    first.unlink()
    kept = second.read_bytes()

    run = rostra("simulate caesar --matches 2 --seed 2 --save a/b")

    assert run.status == 2
    assert "caesar-0002.json already exists" in run.err
    assert not first.exists()
    assert second.read_bytes() == kept


def test_a_failed_check_names_the_match_the_step_and_the_seed(rostra, monkeypatch):
    def check(match):
        if match.progress.position == 5:
            raise CheckFailed("Roma is missing")

    monkeypatch.setattr(simulation, "check_position", check)
    run = rostra("simulate caesar --check --seed ides --json")
    assert run.status == 1
    assert "--seed ides in match 1, step 5: Roma is missing" in run.err
    assert run.json == {"seed": "ides", "failure": "match 1, step 5: Roma is missing"}
