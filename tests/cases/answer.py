"""Reads conformance cases from standard input and prints an answer for each."""

import json
import sys
from importlib import import_module


def answer(case):
    return import_module(f"tests.cases.{case['game']}.adapter").answer(case["kind"], case["given"])


def main():
    for case in map(json.loads, filter(str.strip, sys.stdin)):
        try:
            reply = {"answer": answer(case)}
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": case["id"], **reply}))


if __name__ == "__main__":
    main()
