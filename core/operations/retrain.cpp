#include "core/operations/retrain.h"

#include "core/base/error.h"
#include "core/model/training.h"
#include "core/workspace/decisions.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

/// For a run by a saved model, the data set that has the files which the model names.
std::optional<DatasetInfo> trainingOriginOf(const RunInfo& run, Workspace& workspace)
{
    QStringList files;
    for (const ModelInfo& model : listModels(workspace)) {
        if (!run.trainedOn && model.name == run.name)
            files = loadModel(workspace, model).provenance.files;
    }
    for (DatasetInfo& dataset : listDatasets(workspace)) {
        const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
        if (run.trainedOn ? dataset.id == run.trainedOn
                          : !files.isEmpty() && std::ranges::equal(dataset.summary.files, files, {}, nameOf))
            return std::move(dataset);
    }
    return std::nullopt;
}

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
    for (const DatasetInfo& dataset : listDatasets(workspace)) {
        Table benign = fetchRows(workspace, dataset.id,
                                 rowsJudged(Verdict::Benign, listVerdicts(workspace, dataset.id)));
        if (!conform(benign, table.fields()))
            continue;
        std::ranges::fill(benign.labels, benignLabel);
        table.append(benign);
        result.benignAdded += std::ssize(benign.labels);
    }
    return table;
}

} // namespace

void FlagChange::add(bool flaggedBefore, bool flaggedAfter)
{
    ++flows;
    before += flaggedBefore;
    after += flaggedAfter;
    both += flaggedBefore && flaggedAfter;
}

Retraining retrainWithVerdicts(const RunInfo& run, std::size_t detector, Dataset& scored,
                               const Context& context, Task& task)
{
    OptionalWorkspace workspace(context.workspace, task);
    scored.loadFrom(workspace, task.part(0.05));
    const Flagging flagging = run.flagging(detector);
    const Rows passed = rowsOf(*workspace, {run.testedOn, flagging, false});

    Retraining result;
    Dataset basis = scored;
    const std::optional<DatasetInfo> origin = trainingOriginOf(run, *workspace);
    if (origin && origin->id != scored.id)
        basis = {.id = origin->id};
    basis.loadFrom(workspace, task.part(0.05));
    result.basis = origin ? origin->name : QString();
    const Table table = trainingTable(
        basis, origin ? rowsMatching(*basis.table, run.settings.trainIf) : passed, *workspace, result);
    if (result.benignAdded == 0 && result.attacksKeptOut == 0) {
        throw Error(Tr::tr("No verdict changes what this model learns from. Mark some false alarms as benign "
                           "first."));
    }

    Settings settings = run.settings;
    settings.detectors = {run.settings.detectors.at(detector)};
    settings.trainIf.clear();
    settings.testIf.clear();
    settings.optimistic = true; // it is about to score flows that it has learnt from
    const Rows all = indices(table.rowCount());
    const Rows confirmed(all.end() - result.benignAdded, all.end());
    StageCache cache;
    Task training = task.part(0.75, Tr::tr("Preparing"));
    result.model = Model::train(table, settings, cache, training, confirmed);
    if (scored.summary.capture)
        result.model.provenance.capture = scored.summary.capture->options;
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
