"""Makes the files that are generated from the models: `schemas/` and `docs/reference/`."""

import json

from generate.reference import reference_pages
from generate.schemas import all_schemas

FOLDERS = ("schemas", "docs/reference")


def generated_files() -> dict[str, str]:
    """Every file of `FOLDERS`, by its path from the repository's root."""
    schemas = all_schemas()
    files = {
        f"schemas/{name}.schema.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }
    return files | {
        f"docs/reference/{name}": page for name, page in reference_pages(schemas).items()
    }
