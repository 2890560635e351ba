flowsieve_library(operations
    SOURCES dataset.cpp evaluate.cpp export.cpp optional_workspace.cpp score.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
