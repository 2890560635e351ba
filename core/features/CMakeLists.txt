flowsieve_library(features
    SOURCES column_profile.cpp drift.cpp encoding.cpp feature_rows.cpp field_bins.cpp normal_traffic.cpp
            patterns.cpp recent_activity.cpp row_hashes.cpp row_times.cpp shown_level.cpp
    PUBLIC flowsieve::numeric flowsieve::table
    PRIVATE flowsieve::capture)
