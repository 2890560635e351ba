flowsieve_library(features
    SOURCES encoding.cpp feature_rows.cpp row_hashes.cpp
    PUBLIC flowsieve::numeric flowsieve::table)
