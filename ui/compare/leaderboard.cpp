#include "ui/compare/leaderboard.h"

#include "ui/models/text_table_model.h"
#include "ui/theme/text.h"
#include "ui/widgets/run_text.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>

namespace flowsieve {

namespace {

constexpr int firstMeasureColumn = 2;

bool isBest(const Contender& contender, Measure measure, const Comparison& comparison)
{
    if (comparison.contenders.size() < 2 || measure == Measure::Prevalence
        || measure == Measure::FlaggedShare)
        return false;
    const auto merit = [&](const Contender& of) {
        return meanOf(of.measures(), measure) * (measure == Measure::FalseAlarms ? -1 : 1);
    };
    return std::ranges::all_of(comparison.contenders, [&](const Contender& other) {
        return qIsNaN(merit(other)) || merit(contender) >= merit(other);
    });
}

TextTableModel::Row rowFor(const Contender& contender, std::span<const Measure> measures,
                           const Comparison& comparison)
{
    const DetectorResult& result = contender.result();
    const bool optimistic = contender.run.info.isOptimistic(contender.detector);
    TextTableModel::Row row{
        {.text = contender.name,
         .swatch = contender.tone,
         .toolTip = result.detector.description() + u'\n' + methodText(contender.run.info, result)},
        {.text = regimeTitle(result.regime), .tone = Tone::Muted}};
    if (optimistic) {
        row.back() = {.text = Leaderboard::tr("%1, optimistic").arg(regimeTitle(result.regime)),
                      .tone = Tone::Warning,
                      .toolTip = Leaderboard::tr(
                          "A setting or the threshold was picked with the test labels in view.")};
    }
    for (const Measure measure : measures) {
        row.push_back({.text = measureText(contender.measures(), measure, contender.evaluation()),
                       .number = std::fmax(meanOf(contender.measures(), measure), -1),
                       .bold = isBest(contender, measure, comparison)});
    }
    row.push_back(
        {contender.run.info.trainedOn ? durationText(result.fitSeconds) : QString(), result.fitSeconds});
    row.push_back({numberText(result.rowsPerSecond), result.rowsPerSecond});
    row.push_back({shareText(result.repeatedShare.value_or(qQNaN())), result.repeatedShare.value_or(-1)});
    return row;
}

} // namespace

Leaderboard::Leaderboard(QWidget* parent)
    : TableView(tr("Leaderboard"), parent)
    , m_model(new TextTableModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
{
    setObjectName("leaderboard");
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(TextTableModel::SortRole);
    setModel(m_sorted);
    horizontalHeader()->setSortIndicator(firstMeasureColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit contenderActivated(m_sorted->mapToSource(index).row());
    });
}

void Leaderboard::setComparison(const Comparison& comparison)
{
    const std::vector<Measure> measures = comparison.available(allMeasures());
    TextTableModel::Row header{{tr("Detector")}, {tr("Regime")}};
    for (const Measure measure : measures)
        header.push_back({.text = measureTitle(measure), .number = 0, .toolTip = measureHelp(measure)});
    header.push_back({.text = tr("Time to fit"),
                      .number = 0,
                      .toolTip = tr("For all folds, with the autoencoder's if it needs one.")});
    header.push_back(
        {.text = tr("Rows a second"), .number = 0, .toolTip = tr("How fast it scored the tested rows.")});
    header.push_back({.text = tr("Also in training"),
                      .number = 0,
                      .toolTip = tr("The share of tested rows that equal a row which it was trained on.")});

    std::vector<TextTableModel::Row> rows;
    rows.reserve(comparison.contenders.size());
    for (const Contender& contender : comparison.contenders)
        rows.push_back(rowFor(contender, measures, comparison));
    m_model->setTable(std::move(header), std::move(rows));
    m_sorted->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    fitColumns();
    updateGeometry();
}

QSize Leaderboard::sizeHint() const
{
    return {0, horizontalHeader()->sizeHint().height() + verticalHeader()->length()
                   + horizontalScrollBar()->sizeHint().height() + 2};
}

} // namespace flowsieve
