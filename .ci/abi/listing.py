"""Lists the ABI that a folder of C headers declares, from clang's syntax tree."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]
Listing = dict[str, str]  # From "field tenon_bytes.size" to "at 8, size_t".

# One target, so that every machine makes the same list.
CLANG = ["clang-16", "--target=x86_64-linux-gnu", "-ffreestanding", "-std=c99", "-Werror=padded", "-x", "c"]
SYNTAX_TREE = ["-fsyntax-only", "-Xclang", "-ast-dump=json"]
UNPORTABLE = re.compile(r"\b(int|long|short|unsigned|enum|union)\b")


class BrokenRule(Exception):
    """The headers declare something that may not cross the ABI."""


def clang(include: Path, options: list[str], ending: str = "") -> str:
    source = "".join(f"#include <{header}>\n" for header in headers(include)) + ending
    done = subprocess.run([*CLANG, "-I", include, *options, "-"], input=source, capture_output=True, text=True)
    if done.returncode:
        raise BrokenRule(done.stderr)
    return done.stdout


def headers(include: Path) -> list[str]:
    return sorted(str(file.relative_to(include)) for file in include.glob("tenon/*.h"))


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def type_of(node: Node) -> str:
    return node["type"]["qualType"].replace("struct ", "").replace("_Bool", "bool")


def grows(struct: Node) -> bool:
    first = children(struct, "FieldDecl")[0]
    return (first["name"], type_of(first)) == ("size", "uint32_t")


def describe_struct(struct: Node, growing: set[str]) -> Iterator[tuple[str, str]]:
    name = struct["name"]
    if struct["tagUsed"] == "union":
        raise BrokenRule(f"{name} is a union. Give each member its own place.")
    size = f"`sizeof(struct {name})` bytes, aligned to `__alignof__(struct {name})`"
    yield f"struct {name}", f"grows from {size}" if name in growing else f"frozen at {size}"
    for field in children(struct, "FieldDecl"):
        member, kind = field.get("name", ""), type_of(field)
        if field.get("isBitfield") or UNPORTABLE.search(kind):
            raise BrokenRule(f"{name}.{member} has no fixed width. Use a type from <stdint.h>.")
        if kind.partition("[")[0].removeprefix("const ") in growing:
            raise BrokenRule(f"{name}.{member} holds a struct that grows. Point to it instead.")
        if not member.startswith("reserved"):
            yield f"field {name}.{member}", f"at `__builtin_offsetof(struct {name}, {member})`, {kind}"


def describe_declarations(include: Path) -> Iterator[tuple[str, str]]:
    unit = json.loads(clang(include, SYNTAX_TREE))

    def ours(kind: str) -> list[Node]:
        return [node for node in children(unit, kind) if node.get("name", "").startswith("tenon_")]

    structs = [node for node in ours("RecordDecl") if node.get("completeDefinition")]
    growing = {struct["name"] for struct in structs if grows(struct)}
    for struct in sorted(structs, key=lambda node: node["name"]):
        yield from describe_struct(struct, growing)
    for typedef in ours("TypedefDecl"):
        if UNPORTABLE.search(type_of(typedef)):
            raise BrokenRule(f"{typedef['name']} has no fixed width. Use a type from <stdint.h>.")
        if type_of(typedef) != typedef["name"]:
            yield f"type {typedef['name']}", type_of(typedef)
    for function in ours("FunctionDecl"):
        yield f"function {function['name']}", type_of(function)
    for enum in children(unit, "EnumDecl"):
        for constant in children(enum, "EnumConstantDecl"):
            yield f"constant {constant['name']}", f"`{constant['name']}`"


def describe_macros(include: Path) -> Iterator[tuple[str, str]]:
    for name, parameters, body in re.findall(r"#define (TENON_\w+)(\(.*?\))? (.+)", clang(include, ["-E", "-dM"])):
        if parameters:
            yield f"macro {name}", re.sub(r"\w+", "_", parameters)
        elif body.startswith('"'):
            yield f"constant {name}", body
        elif re.match(r"[-(~]*(\d|TENON_)", body):
            yield f"constant {name}", f"`{name}`"
        else:
            yield f"macro {name}", "no parameters"


def evaluate(include: Path, listing: Listing) -> Listing:
    """Has clang work out each `expression`, as the value of an enumerator."""
    quoted = re.compile("`(.*?)`")
    expressions = [found for text in listing.values() for found in quoted.findall(text)]
    enumerators = ", ".join(f"value{index} = {expression}" for index, expression in enumerate(expressions))
    options = [*SYNTAX_TREE, "-Xclang", "-ast-dump-filter=probe"]
    probe = json.loads(clang(include, options, f"enum probe : long long {{ {enumerators} }};"))

    def value_of(node: Node) -> str:
        return node["value"] if node["kind"] == "ConstantExpr" else value_of(node["inner"][0])

    values = dict(zip(expressions, map(value_of, probe["inner"]), strict=True))
    return {key: quoted.sub(lambda found: values[found[1]], text) for key, text in listing.items()}


def list_abi(include: Path) -> Listing:
    """Each struct with its fields in order, and then all else by name."""
    entries = [*describe_declarations(include), *describe_macros(include)]
    entries += [(f"header {header}", "exists") for header in headers(include)]
    entries.sort(key=lambda entry: "" if entry[0].startswith(("struct", "field")) else entry[0])
    return evaluate(include, dict(entries))
