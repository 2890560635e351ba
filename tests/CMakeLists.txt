find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

add_subdirectory(base)
add_subdirectory(charts)
add_subdirectory(ingest)
add_subdirectory(simulate)
add_subdirectory(table)
