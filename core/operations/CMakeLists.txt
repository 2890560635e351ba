flowsieve_library(operations
    SOURCES dataset.cpp evaluate.cpp export.cpp incidents.cpp optional_workspace.cpp score.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
