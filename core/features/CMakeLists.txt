flowsieve_library(features
    SOURCES column_profile.cpp encoding.cpp feature_rows.cpp row_hashes.cpp
    PUBLIC flowsieve::numeric flowsieve::table)
