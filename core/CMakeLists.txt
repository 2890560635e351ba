# Each folder is a target, and links only to folders listed before it.
add_subdirectory(base)
add_subdirectory(table)
add_subdirectory(ingest)
add_subdirectory(simulate)
