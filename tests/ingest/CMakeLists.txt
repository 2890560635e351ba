find_package(LibArchive REQUIRED)

flowsieve_tests(ingest
    SOURCES aligned_tables_test.cpp own_tables_test.cpp
        cells_test.cpp class_draw_test.cpp dialects_test.cpp import_choices_test.cpp inputs_test.cpp
        log_reader_test.cpp logs.cpp roles_test.cpp saved_forms_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::ingest LibArchive::LibArchive)
