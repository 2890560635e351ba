#include "core/triage/explainer.h"

#include "core/base/parallel.h"
#include "core/features/row_hashes.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::size_t mostOddFields = 8;
constexpr std::size_t mostReasons = 4;

/// A reason is given only if it has this share of the first one's weight.
constexpr float slightestReason = 0.15F;

/// The sum over the stages, which moves whenever one of them does. An AND or an OR would hide all but one.
float strangeness(const Detector& detector, std::span<const std::vector<float>> scores, std::size_t variant)
{
    double sum = 0;
    for (std::size_t stage = 0; stage < scores.size(); ++stage)
        sum += (detector.join == Join::Sum ? detector.members[stage].votes() : 1) * scores[stage][variant];
    return static_cast<float>(sum);
}

} // namespace

/// A field in which a flow is unusual for its kind.
struct Explainer::OddField
{
    std::size_t field = 0;
    float unlikeness = 0;
    float weight = 0;
};

/// Its variants are the flow and the kind's middle, and then each of the two with each odd field exchanged.
struct Explainer::Trial
{
    Row row = 0;
    Row kind = 0;
    std::vector<OddField> oddFields;

    std::size_t variants() const { return 2 + 2 * oddFields.size(); }
};

Explainer::Explainer(Model model, float threshold)
    : m_model(std::move(model))
    , m_threshold(threshold)
{
    const NormalTraffic& normal = *m_model.normal;
    Task task;
    const std::vector<float> scores = m_model.score(normal.middles(), 1, task);
    const float highest = std::max(threshold, std::ranges::min(scores));
    std::ranges::copy_if(indices(scores.size()), std::back_inserter(m_kinds),
                         [&](Row kind) { return scores[kind] <= highest; });
    m_middles = normal.encoding().encode(normal.middles(), m_kinds);
}

Explainer::Trial Explainer::planTrial(Tried tried, const Flows& flows, const FeatureRows& features,
                                      Row row) const
{
    const std::vector<float> distances = unlikenessTo(m_middles, features, row);
    const auto nearest = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
    Trial trial{row, m_kinds[nearest]};
    for (std::size_t field = 0; field < m_model.normal->fieldCount(); ++field) {
        const float unlikeness = unlikenessIn(field, features, row, m_middles, nearest);
        if (unlikeness > 0 && flows[field]
            && m_model.normal->usual(trial.kind, field).covers(*flows[field], row) == (tried == Tried::Usual))
            trial.oddFields.push_back({field, unlikeness});
    }
    std::ranges::stable_sort(trial.oddFields, std::greater(), &OddField::unlikeness);
    trial.oddFields.resize(std::min(trial.oddFields.size(), mostOddFields));
    return trial;
}

Table Explainer::variantsFor(const Flows& flows, std::span<const Trial> trials) const
{
    Table variants;
    Rows sources;
    for (std::size_t field = 0; field < flows.size(); ++field) {
        if (!flows[field])
            continue;
        Column both = *flows[field];
        both.append(m_model.normal->middles().columns[field]);
        sources.clear();
        for (const Trial& trial : trials) {
            const Row middle = static_cast<Row>(trials.size()) + trial.kind;
            sources.insert(sources.end(), {trial.row, middle});
            for (const OddField& odd : trial.oddFields) {
                sources.push_back(odd.field == field ? middle : trial.row);
                sources.push_back(odd.field == field ? trial.row : middle);
            }
        }
        variants.columns.push_back(both.select(sources));
    }
    variants.labels.resize(sources.size(), Label::Unknown);
    return variants;
}

Reason Explainer::reasonFor(const Flows& flows, const Trial& trial, std::size_t field) const
{
    const Column& column = *flows[field];
    Reason reason{.field = column.field, .usual = m_model.normal->usual(trial.kind, field)};
    if (isQuantity(column.field)) {
        reason.number = column.numbers[trial.row];
    } else if (column.field.role == Role::Identifier) {
        reason.field.name = "Service port"; // like the names of columns, it goes into exports as it is
        reason.level = column.cell(trial.row);
    } else {
        reason.level = column.cell(trial.row);
        reason.isNew = m_model.normal->encoding().neverSaw(column.field.name, column.text[trial.row]);
    }
    return reason;
}

std::vector<Explanation> Explainer::explainAll(const Table& table, const Task& task) const
{
    std::vector<Explanation> explanations = explainBy(Tried::Unusual, table, task);
    Rows unexplained = indices(table.rowCount());
    std::erase_if(unexplained, [&](Row row) { return !explanations[row].reasons.empty(); });
    if (unexplained.empty())
        return explanations;
    const Table rest = m_model.normal->fieldsOf(table, unexplained);
    for (std::size_t index = 0; Explanation & explanation : explainBy(Tried::Usual, rest, task))
        explanations[unexplained[index++]] = std::move(explanation);
    return explanations;
}

std::vector<Explanation> Explainer::explainBy(Tried tried, const Table& table, const Task& task) const
{
    const FeatureRows features = m_model.normal->encoding().encode(table, indices(table.rowCount()));
    Flows flows;
    for (const Column& middle : m_model.normal->middles().columns)
        flows.push_back(table.find(middle.field.name));
    std::vector<Trial> trials;
    trials.reserve(table.rowCount());
    for (Row row = 0; row < table.rowCount(); ++row)
        trials.push_back(planTrial(tried, flows, features, row));
    Task scoring(task.stopToken());
    const std::vector<std::vector<float>> scores =
        m_model.memberScores(variantsFor(flows, trials), 1, scoring);

    std::vector<Explanation> explanations(trials.size());
    for (std::size_t first = 0; Trial & trial : trials) {
        Explanation& explanation = explanations[trial.row];
        for (std::size_t stage = 0; const Member& member : m_model.detector().members) {
            const float score = scores[stage++][first];
            explanation.stages.push_back({Tr::tr(member.kind->title), score, score > m_threshold});
        }
        const auto of = [&](std::size_t variant) {
            return strangeness(m_model.detector(), scores, first + variant);
        };
        for (std::size_t variant = 2; OddField & odd : trial.oddFields) {
            const float fall = of(0) - of(variant++);
            const float rise = of(variant++) - of(1);
            // Of two fields that both tip a flow over the threshold, the one that is farther off says more.
            odd.weight = (fall + rise) * std::sqrt(odd.unlikeness);
        }
        std::ranges::stable_sort(trial.oddFields, std::greater(), &OddField::weight);
        for (const OddField& odd : trial.oddFields) {
            if (explanation.reasons.size() < mostReasons
                && odd.weight > slightestReason * trial.oddFields.front().weight)
                explanation.reasons.push_back(reasonFor(flows, trial, odd.field));
        }
        first += trial.variants();
    }
    return explanations;
}

Explanations Explainer::explain(const Table& table, std::span<const Row> rows, int threads,
                                const Task& task) const
{
    constexpr std::size_t rowsPerBatch = 512;
    const Table flows = m_model.normal->fieldsOf(table, rows);
    const std::vector<std::uint64_t> hashes = rowHashes(flows, flows.fields());
    std::unordered_map<std::uint64_t, Row> firstWith;
    Rows distinct;
    for (Row row = 0; row < rows.size(); ++row) {
        if (firstWith.emplace(hashes[row], row).second)
            distinct.push_back(row);
    }

    Explanations all(rows.size());
    parallelFor((distinct.size() + rowsPerBatch - 1) / rowsPerBatch, threads, [&](std::size_t index) {
        const std::span rest = std::span(distinct).subspan(index * rowsPerBatch);
        const std::span batch = rest.first(std::min(rest.size(), rowsPerBatch));
        std::vector<Explanation> found = explainAll(m_model.normal->fieldsOf(flows, batch), task);
        for (std::size_t row = 0; row < batch.size(); ++row)
            all[batch[row]] = std::make_shared<Explanation>(std::move(found[row]));
    });
    for (Row row = 0; row < rows.size(); ++row)
        all[row] = all[firstWith.at(hashes[row])];
    return all;
}

} // namespace flowsieve
