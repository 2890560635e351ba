flowsieve_library(triage
    SOURCES behaviours.cpp explainer.cpp explanation.cpp flow_filters.cpp flow_traits.cpp incident_title.cpp
            incidents.cpp replies.cpp timeline.cpp top_talkers.cpp verdicts.cpp
    PUBLIC flowsieve::filter flowsieve::model)
