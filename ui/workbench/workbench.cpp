#include "ui/workbench/workbench.h"

#include "core/base/error.h"
#include "core/features/row_times.h"

#include <QJsonArray>

#include <algorithm>

namespace flowsieve {

namespace {

template <typename Items, typename Id>
auto* findById(Items& items, std::optional<Id> id)
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// Takes the new list, but keeps the entries that were known: they may be ahead of the file.
template <typename Item>
void mergeById(std::vector<Item>& known, std::vector<Item> listed)
{
    for (Item& item : listed) {
        if (Item* same = findById(known, std::optional(item.id)))
            item = std::move(*same);
    }
    known = std::move(listed);
}

template <typename Id>
QJsonValue idToJson(std::optional<Id> id)
{
    return id ? QJsonValue(static_cast<qint64>(*id)) : QJsonValue();
}

} // namespace

Workbench::Workbench(QObject* parent)
    : QObject(parent)
{
    connect(&m_detailsLoader, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_runLoader, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_file, &OpenWorkspace::failed, this, &Workbench::failed);
    connect(&m_file, &OpenWorkspace::writeFailed, this, &Workbench::writeFailed);
    for (JobRunner* loader : {&m_detailsLoader, &m_runLoader})
        connect(&m_file, &OpenWorkspace::closing, loader, &JobRunner::cancel);
}

Workbench::~Workbench()
{
    m_file.close();
}

void Workbench::open(const QString& path, Workspace::Opening opening)
{
    const QJsonObject state = m_file.open(path, opening);
    m_datasets.clear();
    m_runs.clear();
    m_run.reset();
    readLists();

    const Dataset* chosen = findDataset(static_cast<DatasetId>(state["dataset"].toInteger()));
    chooseDataset(chosen ? chosen->id : m_datasets.empty() ? std::nullopt : m_datasets.back().id);
    if (const RunInfo* kept = findRun(static_cast<RunId>(state["run"].toInteger())))
        chooseRun(kept->id);
    chooseDetector(state["detector"].toString());
    findUnseenRuns(state);
    emit workspaceOpened(state["pages"].toObject());
}

void Workbench::findUnseenRuns(const QJsonObject& state)
{
    m_unseen.clear();
    const QJsonArray seen = state["seen_runs"].toArray();
    for (const RunInfo& info : m_runs) {
        if (state.contains(u"seen_runs") && !seen.contains(static_cast<qint64>(info.id)))
            m_unseen.insert(info.id);
    }
    emit listsChanged();
}

std::vector<const RunInfo*> Workbench::unseenRuns() const
{
    std::vector<const RunInfo*> unseen;
    for (const RunInfo& info : m_runs) {
        if (m_unseen.contains(info.id))
            unseen.push_back(&info);
    }
    return unseen;
}

void Workbench::markRunsAsSeen()
{
    m_unseen.clear();
    emit listsChanged();
}

void Workbench::lookForRuns()
{
    try {
        if (isOpen() && countRuns(workspace()) != m_runs.size())
            refresh();
    } catch (const Error& failure) {
        qInfo("%s", failure.what()); // the user hears of it with the next thing that they do
    }
}

void Workbench::readLists()
{
    std::vector<Dataset> datasets;
    for (DatasetInfo& info : listDatasets(workspace()))
        datasets.push_back({info.name, std::move(info.summary), nullptr, info.id});
    std::vector<RunInfo> listedRuns = listRuns(workspace());
    m_models = listModels(workspace());
    for (const RunInfo& info : listedRuns) {
        if (!findRun(info.id))
            m_unseen.insert(info.id);
    }
    mergeById(m_datasets, std::move(datasets));
    mergeById(m_runs, std::move(listedRuns));
}

void Workbench::refresh()
{
    if (!isOpen())
        return;
    m_file.saveJournalIfMoved();
    try {
        readLists();
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
    if (!dataset() && (m_dataset || !m_datasets.empty()))
        chooseDataset(m_datasets.empty() ? std::nullopt : m_datasets.back().id);
    else if (!run() && (m_run || !runs().empty()))
        chooseRun(runs().empty() ? std::nullopt : std::optional(runs().back()->id));
    emit listsChanged();
}

const Dataset* Workbench::findDataset(std::optional<DatasetId> id) const
{
    return findById(m_datasets, id);
}

RunInfo* Workbench::findRun(std::optional<RunId> id)
{
    return findById(m_runs, id);
}

const RunInfo* Workbench::run() const
{
    return findById(m_runs, m_run);
}

std::vector<const RunInfo*> Workbench::runs() const
{
    std::vector<const RunInfo*> ofDataset;
    for (const RunInfo& info : m_runs) {
        if (info.home() == m_dataset)
            ofDataset.push_back(&info);
    }
    return ofDataset;
}

void Workbench::chooseDataset(std::optional<DatasetId> id, std::shared_ptr<const Table> table)
{
    m_dataset = id;
    m_details.reset();
    for (Dataset& other : m_datasets)
        other.table.reset(); // one data set at a time is held in memory
    if (Dataset* chosen = findById(m_datasets, id))
        chosen->table = std::move(table);
    loadDetails();

    const std::vector<const RunInfo*> candidates = runs();
    m_run.reset();
    m_evaluation.reset();
    emit datasetChanged();
    chooseRun(candidates.empty() ? std::nullopt : std::optional(candidates.back()->id));
    emit listsChanged();
}

void Workbench::loadDetails()
{
    m_detailsLoader.cancel();
    if (!dataset())
        return;
    m_detailsLoader.start(
        [loaded = *dataset(), context = context()](Task& task) mutable {
            OptionalWorkspace workspace(context, task);
            loaded.loadFrom(workspace, task.part(0.8));
            const bool hasFeatures = std::ranges::any_of(loaded.summary.fields, &Field::isFeature);
            return std::pair(loaded.table, DatasetDetails{hasFeatures ? inputCount(*loaded.table) : 0,
                                                          profileColumns(*loaded.table, task),
                                                          normalRowsPerHour(*loaded.table)});
        },
        [this](std::pair<std::shared_ptr<const Table>, DatasetDetails> loaded) {
            findById(m_datasets, m_dataset)->table = std::move(loaded.first);
            m_details = std::move(loaded.second);
            emit detailsChanged();
        });
}

std::optional<Flagging> Workbench::flagging() const
{
    return run() ? std::optional(run()->flagging(m_detector)) : std::nullopt;
}

void Workbench::chooseRun(std::optional<RunId> id, std::shared_ptr<const Evaluation> evaluation)
{
    if (id && id == m_run && !evaluation)
        return;
    const QString detectorBefore = flagging().value_or(Flagging()).detector;
    m_runLoader.cancel();
    m_run = id;
    if (id)
        m_unseen.erase(*id);
    m_evaluation = std::move(evaluation);
    m_detector = run() ? std::max<qsizetype>(run()->settings.detectorNames().indexOf(detectorBefore), 0) : 0;
    if (run() && !m_evaluation) {
        m_runLoader.start(
            [info = *run(), path = context().workspace](Task& task) {
                Workspace workspace(path, Workspace::Existing, task.stopToken());
                return std::make_shared<const Evaluation>(loadEvaluation(workspace, info));
            },
            [this](std::shared_ptr<const Evaluation> loaded) { chooseRun(m_run, std::move(loaded)); });
    }
    emit runChanged();
}

void Workbench::chooseDetector(const QString& name)
{
    const qsizetype index = run() ? run()->settings.detectorNames().indexOf(name) : -1;
    if (index >= 0 && std::cmp_not_equal(std::exchange(m_detector, index), index))
        emit runChanged();
}

void Workbench::choose(const Flagging& flagging)
{
    chooseRun(flagging.run);
    chooseDetector(flagging.detector);
}

void Workbench::moveThreshold(float threshold)
{
    if (!m_evaluation)
        return;
    findRun(m_run)->results[m_detector] = {
        threshold, m_evaluation->measures(m_evaluation->detectors[m_detector], threshold)};
    emit thresholdMoved();
}

void Workbench::keepThreshold()
{
    if (!run())
        return;
    writeLater([moved = *flagging(), result = run()->results[m_detector]](Workspace& workspace) {
        updateResult(workspace, moved.run, moved.detector, result);
    });
    emit listsChanged();
}

void Workbench::renameRun(RunId id, const QString& name)
{
    if (RunInfo* renamed = findRun(id))
        renamed->name = name;
    writeLater([id, name](Workspace& workspace) { flowsieve::renameRun(workspace, id, name); });
    emit listsChanged();
}

void Workbench::keepState(QJsonObject pages)
{
    QJsonArray seen;
    for (const RunInfo& info : m_runs) {
        if (!m_unseen.contains(info.id))
            seen.append(static_cast<qint64>(info.id));
    }
    const QJsonObject state{{"dataset", idToJson(m_dataset)},
                            {"run", idToJson(m_run)},
                            {"detector", flagging().value_or(Flagging()).detector},
                            {"seen_runs", seen},
                            {"pages", std::move(pages)}};
    m_file.keepState(state);
}

} // namespace flowsieve
