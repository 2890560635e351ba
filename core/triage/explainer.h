// Finds the fields behind a score by trying variants of the flow on the model, so it works for any detector.
//
// A flow is held against the nearest kind of normal traffic that the model passes. Each field in which it is
// unusual for that kind is tried both ways: how far the score falls when the flow gets the usual value, and
// how far it rises when the usual flow gets the odd one. The second still tells when so many fields are odd
// that mending one changes nothing.
#pragma once

#include "core/model/model.h"
#include "core/triage/explanation.h"

namespace flowsieve {

/// Rows that are the same to the model share one explanation.
using Explanations = std::vector<std::shared_ptr<const Explanation>>;

/// May be used from several threads.
class Explainer
{
public:
    /// `threshold` is the score above which a flow counts as flagged. The model must have its `normal`.
    explicit Explainer(Model model, float threshold = 0);

    const Model& model() const { return m_model; }

    /// One for each of `rows`. It depends on nothing but the row.
    Explanations explain(const Table& table, std::span<const Row> rows, int threads, const Task& task) const;

private:
    struct OddField;
    struct Trial;

    /// For each column of the normal traffic, that of the flows to explain; null if they lack it.
    using Flows = std::vector<const Column*>;

    /// The fields that are tried. Where no unusual value raises the score, a mix of usual ones may.
    enum class Tried { Unusual, Usual };

    std::vector<Explanation> explainAll(const Table& table, const Task& task) const;
    std::vector<Explanation> explainBy(Tried tried, const Table& table, const Task& task) const;
    Trial planTrial(Tried tried, const Flows& flows, const FeatureRows& features, Row row) const;
    Table variantsFor(const Flows& flows, std::span<const Trial> trials) const;
    Reason reasonFor(const Flows& flows, const Trial& trial, std::size_t field) const;

    Model m_model;
    float m_threshold;
    Rows m_kinds;          ///< Those whose middle the model passes.
    FeatureRows m_middles; ///< Of these kinds.
};

} // namespace flowsieve
