#include "ui/train/train_page.h"

#include "core/base/error.h"
#include "core/evaluate/studies.h"
#include "ui/charts/line_chart.h"
#include "ui/theme/appearance.h"
#include "ui/theme/card.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/train/budget_card.h"
#include "ui/train/settings_form.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace flowsieve {

TrainPage::TrainPage(const Desk& desk)
    : Page(desk, tr("Train"), Icon::Train)
    , m_form(new SettingsForm(this))
    , m_testSets(comboBox(tr("Test on"), 13))
    , m_optimistic(new Notice)
    , m_losses(new LineChart)
{
    m_losses->setTitle(tr("Autoencoder loss"));
    m_losses->setPlaceholder(tr("Each fold's curve appears here as it trains."));
    m_losses->setAxes({tr("Epoch"), ValueFormat::Whole},
                      {.title = tr("Mean squared error"), .spacing = Axis::Spacing::Logarithmic});
    setContent(makeControls(), makeContent());

    connect(m_form, &SettingsForm::optimisticChanged, this, [this](bool optimistic) {
        m_isOptimistic = optimistic;
        warnIfOptimistic();
    });
    connect(m_testSets, &QComboBox::currentIndexChanged, this,
            [this] { m_form->setTestsOnSecondSet(testSet().has_value()); });
    connect(m_testSets, &QComboBox::currentIndexChanged, this, &TrainPage::warnIfOptimistic);
    connect(&workbench(), &Workbench::datasetChanged, this, &TrainPage::showDataset);
    connect(&workbench(), &Workbench::datasetChanged, this, &TrainPage::warnIfOptimistic);
    connect(&workbench(), &Workbench::detailsChanged, this, &TrainPage::showDetails);
    connect(&workbench(), &Workbench::listsChanged, this, &TrainPage::listTestSets);
    connect(&workbench(), &Workbench::runChanged, this, &TrainPage::showLosses);
    connect(&jobs(), &Jobs::lossReported, this, &TrainPage::addLoss);
    connect(&jobs(), &Jobs::trainingChanged, this, [this] {
        m_showsLiveLosses = false;
        showLosses();
    });
    m_form->setSettings(Settings::automatic());
}

QLayout* TrainPage::makeControls()
{
    const auto presetButton = [this](const char* name, const QString& title, const QString& help,
                                     const Settings& preset) {
        auto* button = new QPushButton(title);
        button->setObjectName(name);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, [this, preset] { m_form->setSettings(preset); });
        return button;
    };
    QPushButton* defaults =
        presetButton("defaultSettings", tr("Defaults"),
                     tr("The self-tuning detector, with nothing set but the budget."), Settings::automatic());
    QPushButton* paper = presetButton("paperSettings", tr("Paper's settings"),
                                      tr("Exactly those of Wang et al. (2023)."), Settings::paper());

    m_studies = new QPushButton(tr("Run a study"));
    m_studies->setMenu(new QMenu(m_studies));
    m_studies->menu()->setToolTipsVisible(true);
    for (const Study& study : studies()) {
        QAction* action =
            m_studies->menu()->addAction(Tr::tr(study.title), this, [this, &study] { train(&study); });
        action->setObjectName(QLatin1String("study ") + study.name);
        action->setToolTip(Tr::tr(study.help));
    }

    auto* start = new QPushButton(tr("Train", "the button"));
    start->setObjectName("train");
    start->setShortcut(Qt::CTRL | Qt::Key_Return);
    start->setMinimumWidth(110);
    setPrimary(start);
    connect(start, &QPushButton::clicked, this, [this] { train(nullptr); });
    connect(&jobs(), &Jobs::trainingChanged, start, &QWidget::setDisabled);
    return rowOf({{defaults}, {paper}, {m_studies}, {start}}, 8);
}

QLayout* TrainPage::makeContent()
{
    Card* sweep = cardWith(tr("Sweep"), m_form->sweepSection());
    sweep->setSubtitle(tr("Also try other values of one or two settings."));
    Card* testing = cardWith(
        tr("Testing"), formLine(tr("Test on"), m_testSets, tr("Rows that the detector was not trained on.")));
    testing->body()->addWidget(m_form->splitSection());

    Card* rows = cardWith(tr("Rows"), m_form->makeRowSection());
    rows->setSubtitle(tr("Filters; empty for all rows. With only the first, the rest is tested."));
    QWidget* extras = widgetWith(columnOf({{rows}, {sweep}}));

    const auto cards = [](QWidget* upper, QWidget* lower) {
        return scrolling(widgetWith(columnOf({{upper}, {lower}, spareRoom})));
    };
    Card* losses = cardWith(tr("Autoencoder loss"), m_losses);
    losses->setMinimumHeight(220);
    return columnOf({{m_optimistic},
                     {m_form->budgetSection()},
                     {rowOf({{cards(cardWith(tr("Detectors"), m_form->detectorSection()), extras), 12},
                             {cards(cardWith(tr("Autoencoder"), m_form->networkSection()),
                                    cardWith(tr("Detector settings"), m_form->scorerSection())),
                              14},
                             {scrolling(widgetWith(columnOf({{testing}, {losses, 1}}))), 14}}),
                      1}});
}

void TrainPage::showDataset()
{
    m_showsLiveLosses = false;
    m_testSets->setCurrentIndex(0);
    if (!showContentIf(Needs::Data))
        return;
    const Dataset& dataset = *workbench().dataset();
    const ImportSummary& summary = dataset.summary;
    m_form->setDataIsLabelled(!summary.classes.empty());
    setSubtitle(summary.classes.empty()
                    ? tr("%1 · %2 rows without labels").arg(dataset.name, countText(summary.rows))
                    : tr("%1 · %2 benign rows to learn from")
                          .arg(dataset.name, countText(summary.count(Label::Benign))));
    showDetails();
}

/// Only a run that is tested on labelled attacks is ever marked.
void TrainPage::warnIfOptimistic()
{
    const Dataset* tested = testSet() ? workbench().findDataset(testSet()) : workbench().dataset();
    const bool willBeMarked = m_isOptimistic && tested && tested->summary.count(Label::Attack) > 0;
    m_optimistic->setMessage(Notice::Kind::Warning,
                             willBeMarked ? tr("Some of these values were picked by looking at test "
                                               "labels, so the run will be marked as optimistic.")
                                          : QString());
}

void TrainPage::showDetails()
{
    const std::optional<DatasetDetails>& details = workbench().details();
    m_form->suggestLayers(details ? LayerWidths::suggestedFor(details->inputs) : LayerWidths());
    m_form->budgetSection()->setRowsPerHour(details ? details->normalRowsPerHour : std::nullopt);
    m_studies->setEnabled(details.has_value());
}

void TrainPage::listTestSets()
{
    const QVariant chosen = m_testSets->currentData();
    m_testSets->clear();
    m_testSets->addItem(tr("Parts of this data"));
    for (const Dataset& dataset : workbench().datasets()) {
        if (&dataset != workbench().dataset())
            m_testSets->addItem(dataset.name, static_cast<qint64>(dataset.id.value()));
    }
    m_testSets->setCurrentIndex(std::max(m_testSets->findData(chosen), 0));
}

std::optional<DatasetId> TrainPage::testSet() const
{
    const QVariant id = m_testSets->currentData();
    return id.isValid() ? std::optional(static_cast<DatasetId>(id.toLongLong())) : std::nullopt;
}

void TrainPage::showLosses()
{
    if (m_showsLiveLosses)
        return;
    m_losses->clear();
    const Evaluation* evaluation = workbench().evaluation().get();
    for (int fold = 0; evaluation && fold < std::ssize(evaluation->losses); ++fold) {
        for (int epoch = 0; const float loss : evaluation->losses[fold])
            m_losses->appendPoint(fold, QPointF(++epoch, loss));
    }
}

void TrainPage::addLoss(DatasetId dataset, const LossPoint& point)
{
    if (workbench().findDataset(dataset) != workbench().dataset())
        return;
    // A sweep trains one network after another in each fold.
    const bool startsAgain = point.epoch == 1 && point.curve < std::ssize(m_losses->series())
                             && !m_losses->series()[point.curve].points.empty();
    if (!std::exchange(m_showsLiveLosses, true) || startsAgain)
        m_losses->clear();
    m_losses->appendPoint(point.curve, QPointF(point.epoch, point.loss));
}

void TrainPage::train(const Study* study)
{
    try {
        Settings settings = m_form->settings();
        if (study) {
            const auto rows = static_cast<std::size_t>(workbench().dataset()->summary.rows);
            settings = study->appliedTo(settings, {rows, workbench().details().value().inputs});
            m_form->setSettings(settings);
        }
        settings.check();
        jobs().train(settings, testSet(), study ? Tr::tr(study->title) : QString());
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

void TrainPage::setSettings(const Settings& settings, std::optional<DatasetId> testOn)
{
    m_form->setSettings(settings);
    m_testSets->setCurrentIndex(testOn ? std::max(m_testSets->findData(static_cast<qint64>(*testOn)), 0) : 0);
}

QJsonObject TrainPage::state() const
{
    try {
        return {{"settings", m_form->settings().toJson()},
                {"test_on", m_testSets->currentData().toJsonValue()}};
    } catch (const Error&) {
        return {}; // a half-typed value; the chosen run's settings will stand in
    }
}

void TrainPage::restore(const QJsonObject& state)
{
    if (state.contains(u"settings"))
        setSettings(Settings::fromJson(state["settings"].toObject()),
                    static_cast<DatasetId>(state["test_on"].toInteger()));
    else if (const RunInfo* run = workbench().run())
        setSettings(run->settings, run->testSet());
    else
        setSettings(Settings::automatic(), std::nullopt);
}

} // namespace flowsieve
