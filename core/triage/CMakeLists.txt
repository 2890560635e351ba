flowsieve_library(triage
    SOURCES flow_traits.cpp incident_title.cpp incidents.cpp verdicts.cpp
    PUBLIC flowsieve::table)
