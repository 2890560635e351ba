flowsieve_library(features
    SOURCES column_profile.cpp drift.cpp encoding.cpp feature_rows.cpp field_bins.cpp patterns.cpp
            recent_activity.cpp normal_traffic.cpp row_hashes.cpp
    PUBLIC flowsieve::numeric flowsieve::table)
