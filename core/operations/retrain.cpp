#include "core/operations/retrain.h"

#include "core/base/error.h"
#include "core/model/training.h"
#include "core/operations/origin.h"
#include "core/triage/flow_filters.h"
#include "core/workspace/decisions.h"

#include <unordered_set>

namespace flowsieve {

namespace {

/// Gives a table exactly these fields. False if it lacks one that a detector reads.
bool conform(Table& table, std::span<const Field> fields)
{
    std::vector<Column> columns;
    for (const Field& field : fields) {
        const Column* own = table.find(field.name);
        const bool fits = own && own->field.storage() == field.storage();
        if (!fits && field.isFeature())
            return false;
        Column& column = columns.emplace_back(fits ? *own : Column());
        column.field = field;
        for (std::size_t row = 0; !fits && row < table.rowCount(); ++row)
            field.storage() == Storage::Numbers ? column.numbers.push_back(qQNaN()) : column.text.push({});
    }
    table.columns = std::move(columns);
    return true;
}

Rows rowsJudged(Verdict verdict, std::span<const JudgedRows> judged)
{
    Rows rows;
    for (const JudgedRows& group : judged) {
        if (group.judgement.verdict == verdict)
            rows.insert(rows.end(), group.rows.begin(), group.rows.end());
    }
    return rows;
}

/// The unjudged and unsure ones of `rows`, and then the benign flows of every data set that fits.
Table trainingTable(const Dataset& basis, Rows rows, Workspace& workspace, Retraining& result)
{
    const VerdictSheet verdicts(basis.table->rowCount(), listVerdicts(workspace, basis.id.value()));
    result.attacksKeptOut = static_cast<qint64>(
        std::erase_if(rows, [&](Row row) { return verdicts[row].verdict == Verdict::Attack; }));
    std::erase_if(rows, [&](Row row) { return verdicts[row].verdict == Verdict::Benign; });

    Table table = basis.table->select(rows);
    // One label in a table without any would make its row the only benign one.
    const Label benignLabel = basis.table->isLabelled() ? Label::Benign : Label::Unknown;
    std::unordered_set<std::uint64_t> added; // A verdict shows in every copy of its file.
    for (const DatasetInfo& dataset : listDatasets(workspace)) {
        const Table judged = fetchRows(workspace, dataset.id,
                                       rowsJudged(Verdict::Benign, listVerdicts(workspace, dataset.id)));
        Table benign = judged;
        if (!conform(benign, table.fields()))
            continue;
        std::ranges::fill(benign.labels, benignLabel);
        const std::vector<std::uint64_t> identities = flowIdentities(judged);
        Rows fresh;
        std::ranges::copy_if(indices(identities.size()), std::back_inserter(fresh),
                             [&](Row row) { return added.insert(identities[row]).second; });
        table.append(benign.select(fresh));
    }
    result.benignAdded = std::ssize(added);
    return table;
}

/// Names the basis alone, with its filters, so that the next retraining starts from the same rows and never
/// from alerts that nobody has judged.
void noteOrigin(Retraining& result, const RunInfo& run, const std::optional<DatasetInfo>& origin,
                const Dataset& scored)
{
    Provenance& provenance = result.model.provenance;
    provenance.files =
        origin ? fileNamesOf(origin->summary)
               : QStringList(Tr::tr("the rows of %1 that an earlier model passed").arg(scored.name));
    provenance.notes << Tr::tr(
                            "It was retrained with verdicts. Benign rows added: %L1. Attacks taken out: %L2.")
                            .arg(result.benignAdded)
                            .arg(result.attacksKeptOut);
    provenance.fileRows = origin ? origin->summary.rows : 0;
    if (scored.summary.capture)
        provenance.capture = scored.summary.capture->options;
    if (origin) {
        result.model.settings.trainIf = run.settings.trainIf;
        result.model.settings.excludeIf = run.settings.excludeIf;
    }
}

} // namespace

void FlagChange::add(bool flaggedBefore, bool flaggedAfter)
{
    ++flows;
    before += flaggedBefore;
    after += flaggedAfter;
    both += flaggedBefore && flaggedAfter;
}

void excludeMarkedAttacks(Settings& settings, Dataset& training, const Context& context, Task task)
{
    OptionalWorkspace workspace(context, task);
    const Rows marked = rowsJudged(Verdict::Attack, listVerdicts(*workspace, training.id.value()));
    if (marked.empty())
        return;
    training.loadFrom(workspace, task.part(1));
    const Table& table = *training.table;
    const Rows allowed =
        withoutRowsMatching(table, settings.excludeIf, rowsMatching(table, settings.trainIf));
    Rows learnt;
    std::ranges::copy_if(marked, std::back_inserter(learnt), [&](Row row) {
        return table.labels[row] != Label::Attack && std::ranges::binary_search(allowed, row);
    });
    std::ranges::sort(learnt);
    if (!learnt.empty())
        settings.excludeIf += (settings.excludeIf.isEmpty() ? "" : " or ") + filterForRows(table, learnt);
}

Retraining retrainWithVerdicts(const RunInfo& run, std::size_t detector, Dataset& scored,
                               const Context& context, Task& task)
{
    OptionalWorkspace workspace(context, task);
    scored.loadFrom(workspace, task.part(0.05));
    const Flagging flagging = run.flagging(detector);
    const Rows passed = rowsOf(*workspace, {run.testedOn, flagging, false});

    Retraining result;
    Dataset basis = scored;
    const std::optional<DatasetInfo> origin = trainingDataOf(*workspace, run);
    if (origin && origin->id != scored.id)
        basis = {.id = origin->id};
    basis.loadFrom(workspace, task.part(0.05));
    result.basis = origin ? origin->name : QString();
    const Rows learnt = origin ? withoutRowsMatching(*basis.table, run.settings.excludeIf,
                                                     rowsMatching(*basis.table, run.settings.trainIf))
                               : passed;
    const Table table = trainingTable(basis, learnt, *workspace, result);
    if (result.benignAdded == 0 && result.attacksKeptOut == 0) {
        throw Error(Tr::tr("No verdict changes what this model learns from. Mark some false alarms as benign "
                           "first."));
    }

    Settings settings = run.settings;
    settings.detectors = {run.settings.detectors.at(detector)};
    settings.trainIf.clear();
    settings.testIf.clear();
    settings.excludeIf.clear(); // a verdict outweighs it
    settings.optimistic = true; // it is about to score flows that it has learnt from
    const Rows all = indices(table.rowCount());
    const Rows confirmed(all.end() - result.benignAdded, all.end());
    StageCache cache;
    Task training = task.part(0.75, Tr::tr("Preparing"));
    result.model = Model::train(table, settings, cache, training, confirmed);
    noteOrigin(result, run, origin, scored);
    result.model.moveThresholdTo(flagging.threshold);

    Task scoring = task.part(0.15, Tr::tr("Scoring"));
    const std::vector<float> scores = result.model.score(*scored.table, context.threads, scoring);
    const VerdictSheet verdicts(scores.size(), listVerdicts(*workspace, run.testedOn));
    for (const bool flagged : {false, true}) {
        for (const Row row : flagged ? rowsOf(*workspace, {run.testedOn, flagging, true}) : passed) {
            result.all.add(flagged, scores[row] > 0);
            if (verdicts[row].verdict == Verdict::Benign)
                result.benign.add(flagged, scores[row] > 0);
            else if (verdicts[row].verdict == Verdict::Attack)
                result.attacks.add(flagged, scores[row] > 0);
        }
    }
    return result;
}

} // namespace flowsieve
