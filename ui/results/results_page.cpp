#include "ui/results/results_page.h"

#include "ui/charts/confusion_matrix.h"
#include "ui/charts/score_histogram.h"
#include "ui/results/breakdown_card.h"
#include "ui/results/refit_bar.h"
#include "ui/results/suspects_dialog.h"
#include "ui/theme/appearance.h"
#include "ui/theme/labels.h"
#include "ui/theme/metric_tile.h"
#include "ui/theme/text.h"
#include "ui/widgets/detector_box.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_list.h"
#include "ui/widgets/row_kind.h"
#include "ui/widgets/run_text.h"

#include <QPushButton>

namespace flowsieve {

namespace {

constexpr std::array tileMeasures{Measure::Recall,   Measure::FalseAlarms, Measure::Precision,   Measure::F1,
                                  Measure::Accuracy, Measure::Auroc,       Measure::FlaggedShare};

/// Such as "ν 0.05, Percentile 95".
QString changesText(const Settings& before, const Settings& after)
{
    QStringList changes;
    for (const Parameter* parameter : allParameters()) {
        if (after.values.isSet(*parameter) && after.shownText(*parameter) != before.shownText(*parameter))
            changes.append(parameter->translatedTitle() + u' ' + after.shownText(*parameter));
    }
    return changes.join(u", ");
}

} // namespace

ResultsPage::ResultsPage(const Desk& desk)
    : Page(desk, tr("Results"), Icon::Results)
    , m_notes(new NoteList)
    , m_histogram(new ScoreHistogram)
    , m_thresholdText(mutedLabel())
    , m_resetThreshold(new QPushButton(tr("Reset")))
    , m_saveModel(new QPushButton(themedIcon(Icon::Save), tr("Save model…")))
    , m_suspects(new QPushButton(tr("Suspect training rows…")))
    , m_chosen(mutedLabel())
    , m_refit(new RefitBar)
    , m_confusion(new ConfusionMatrix)
    , m_confusionCard(cardWith(tr("Confusion matrix"), m_confusion))
    , m_breakdown(new BreakdownCard(workbench()))
{
    m_chosen->setObjectName("chosen");
    m_suspects->setObjectName("suspects");
    QLayout* controls = makeControls();
    m_figures = widgetWith(columnOf({{makeTiles()},
                                     {m_notes},
                                     {makeHistogramCard(), 6},
                                     {rowOf({{m_confusionCard, 2}, {m_breakdown, 3}}), 5}}));
    setContent(controls, columnOf({{m_figures}}));

    connect(m_confusion, &ConfusionMatrix::cellActivated, this, [this](bool attack, bool flagged) {
        requestFlows(flagged, attack ? Label::Attack : Label::Benign);
    });
    connect(m_breakdown, &BreakdownCard::groupActivated, this,
            [this](const FlowGroup& group, Label label) { requestFlows({}, label, group); });
    connect(m_breakdown, &BreakdownCard::failed, this, &Page::failed);
    connect(m_refit, &RefitBar::refitRequested, this, &ResultsPage::refit);
    connect(m_suspects, &QPushButton::clicked, this, &ResultsPage::showSuspects);
    connect(m_refit, &RefitBar::failed, this, &Page::failed);
    connect(&workbench(), &Workbench::runChanged, this, &ResultsPage::showRun);
    connect(&workbench(), &Workbench::thresholdMoved, this, &ResultsPage::showThreshold);
}

QLayout* ResultsPage::makeControls()
{
    QComboBox* detectors = makeDetectorBox(workbench());
    auto* alerts = new QPushButton(tr("Show the alerts"));
    setPrimary(alerts);
    m_saveModel->setObjectName("saveModel");
    connect(m_saveModel, &QPushButton::clicked, &commands(), &Commands::saveModel);
    connect(alerts, &QPushButton::clicked, this, [this] { requestFlows(true, {}); });
    return rowOf({{labelled(tr("&Detector"), detectors)}, {m_saveModel}, {alerts}}, 8);
}

QLayout* ResultsPage::makeTiles()
{
    QBoxLayout* row = rowOf({}, 10);
    for (const Measure measure : tileMeasures) {
        auto* tile = m_tiles[measure] = new MetricTile(measureTitle(measure));
        tile->setObjectName(measureNames(measure));
        tile->setToolTip(plainToolTip(measureHelp(measure)));
        tile->setClickable(true);
        connect(tile, &MetricTile::clicked, this, [this, measure] {
            FlowView view{workbench().run()->testedOn, workbench().flagging()};
            narrowToFlowsBehind(measure, view);
            emit flowsRequested(view);
        });
        row->addWidget(tile, 1);
    }
    return row;
}

QWidget* ResultsPage::makeHistogramCard()
{
    auto* card = new Card(tr("Scores"));
    card->addHeaderWidget(m_refit);
    card->body()->addWidget(m_histogram, 1);
    card->body()->addLayout(
        rowOf({{columnOf({{m_thresholdText}, {m_chosen}}, 0), 1}, {m_resetThreshold}, {m_suspects}}));
    m_resetThreshold->setToolTip(tr("Put the threshold back where training set it."));
    QSizePolicy keepsItsRoom = m_resetThreshold->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_resetThreshold->setSizePolicy(keepsItsRoom);

    const auto moveTo = [this](double threshold) {
        workbench().moveThreshold(static_cast<float>(threshold));
    };
    const auto settleOn = [this, moveTo](double threshold) {
        moveTo(threshold);
        workbench().keepThreshold();
    };
    connect(m_histogram, &ScoreHistogram::thresholdMoved, this, moveTo);
    connect(m_histogram, &ScoreHistogram::thresholdChosen, this, settleOn);
    connect(m_resetThreshold, &QPushButton::clicked, this, [settleOn] { settleOn(0); });
    return card;
}

void ResultsPage::showRun()
{
    m_binner.cancel();
    if (!showContentIf(Needs::Run))
        return;
    const RunInfo& run = *workbench().run();
    const Evaluation* evaluation = workbench().evaluation().get();
    m_figures->setVisible(evaluation != nullptr);
    m_saveModel->setToolTip(
        run.trainedOn ? tr("Trains this detector without folds, with this threshold, to score other files.")
                      : tr("Writes the model that scored this run to a file, with this threshold."));
    if (!evaluation) {
        setSubtitle(tr("Loading %1…").arg(run.name));
        return;
    }
    const DetectorResult& result = evaluation->detectors[workbench().detector()];
    setSubtitle(tr("%1 · %2 · %3").arg(run.name, regimeTitle(result.regime), methodText(run, result)));
    m_notes->setNotes(evaluation->notes);
    m_chosen->setText(tr("It worked with: %1.").arg(result.chosen.text()));
    m_chosen->setVisible(!result.chosen.lists.isEmpty());
    m_suspects->setVisible(result.promise && !evaluation->suspects.empty());
    m_refit->setSettings(run.settings, result);
    if (!run.trainedOn)
        m_refit->hide();
    m_breakdown->showRun();
    binScoresLater();
    showThreshold();
}

void ResultsPage::binScoresLater()
{
    m_binner.start([evaluation = workbench().evaluation(),
                    detector = workbench().detector()](Task&) { return scoreBinsOf(*evaluation, detector); },
                   [this](ScoreBins bins) { m_histogram->setBins(std::move(bins)); });
}

void ResultsPage::showThreshold()
{
    const RunInfo& run = *workbench().run();
    const std::size_t detector = workbench().detector();
    const Evaluation& evaluation = *workbench().evaluation();
    const auto& [threshold, measures] = run.results[detector];
    const Confusion counts =
        tally(evaluation.tested, evaluation.detectors[detector].scores, threshold).overall;

    QString text = threshold == 0
                       ? tr("Drag the threshold to flag more or less. Training put it at 0.")
                       : tr("The threshold is at %1; training put it at 0.").arg(numberText(threshold, 3));
    if (run.isOptimistic(detector))
        text += u' ' + tr("Optimistic: a setting or the threshold was picked with the test labels in view.");
    m_thresholdText->setText(text);
    m_resetThreshold->setVisible(threshold != 0);
    m_histogram->setThreshold(threshold);
    m_confusion->setCounts(cellsOf(counts));
    m_confusionCard->setVisible(hasLabels(counts));
    m_breakdown->showThreshold();
    showTiles(measures, counts);
}

void ResultsPage::showTiles(const Measures& measures, const Confusion& counts)
{
    const Evaluation& evaluation = *workbench().evaluation();
    const bool labelled = hasLabels(counts);
    const std::optional<Promise>& promise = evaluation.detectors[workbench().detector()].promise;
    for (const auto& [measure, tile] : m_tiles) {
        const double deviation = deviationOf(measures, measure, evaluation);
        QString detail = qIsNaN(deviation)
                             ? QString()
                             : tr("± %1 over folds").arg(locale().toString(100 * deviation, 'f', 1));
        if (measure == Measure::FlaggedShare) {
            const auto flagged = static_cast<int>(counts.flagged());
            detail = holdsPackets(workbench().dataset()) ? tr("%Ln packets", nullptr, flagged)
                                                         : tr("%Ln flows", nullptr, flagged);
            if (!labelled)
                detail = tr("%1. Without labels, how many of them are attacks is not known.").arg(detail);
        }
        if (promise && measure == (labelled ? Measure::FalseAlarms : Measure::FlaggedShare)) {
            const QString promised = shareText(promise->falseAlarmsAt(workbench().flagging()->threshold));
            detail = labelled ? tr("%1 promised").arg(promised)
                              : tr("%1 promised for normal traffic. %2").arg(promised, detail);
        }
        tile->setValue(shareText(meanOf(measures, measure)), detail);
        tile->setVisible(labelled || measure == Measure::FlaggedShare);
    }
}

void ResultsPage::showSuspects()
{
    const RunInfo run = *workbench().run();
    SuspectsDialog dialog(workbench().evaluation()->suspects, run.settings, this);
    connect(&dialog, &SuspectsDialog::rowsRequested, this, [&](const QString& filter) {
        emit flowsRequested({.dataset = run.trainedOn.value(), .filter = Filter::parse(filter)});
    });
    if (dialog.exec() == QDialog::Accepted)
        jobs().train(dialog.settings(), run.testSet(), tr("Without suspects"), PageId::Results);
}

void ResultsPage::refit(Settings settings)
{
    const RunInfo& run = *workbench().run();
    settings.optimistic = run.results.front().measures.contains(Measure::Recall);
    jobs().train(settings, run.testSet(), changesText(run.settings, settings), PageId::Results);
}

void ResultsPage::requestFlows(std::optional<bool> flagged, std::optional<Label> label,
                               std::optional<FlowGroup> group)
{
    emit flowsRequested(
        {workbench().run()->testedOn, workbench().flagging(), flagged, label, std::move(group)});
}

} // namespace flowsieve
