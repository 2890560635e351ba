#include "ui/data/column_table.h"

#include "ui/charts/mini_histogram.h"
#include "ui/models/text_table_model.h"
#include "ui/theme/text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace flowsieve {

namespace {

constexpr int distributionColumn = 2;
constexpr int valuesColumn = 3;

class DistributionDelegate : public QStyledItemDelegate
{
public:
    DistributionDelegate(const std::vector<ColumnProfile>& profiles, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_profiles(profiles)
    {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.row() >= std::ssize(m_profiles))
            return;
        const auto& [benign, attack, unlabelled] = m_profiles[index.row()].bins;
        paintMiniHistogram(*painter, option.rect.marginsRemoved({6, 3, 6, 3}), {unlabelled, benign, attack},
                           option.palette);
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {104, 0};
    }

private:
    const std::vector<ColumnProfile>& m_profiles;
};

QString valuesText(const Field& field, const ColumnProfile& profile)
{
    if (field.storage() == Storage::Text)
        return ColumnTable::tr("%1 distinct").arg(countText(static_cast<qint64>(profile.levels)));
    if (qIsNaN(profile.lowest))
        return {};
    const auto text = [&](double value) {
        if (field.role == Role::Time)
            return Column{field, {std::floor(value)}}.cell(0);
        if (field.meaning == Meaning::SourcePort || field.meaning == Meaning::TargetPort)
            return Column{field, {value}}.cell(0);
        return std::abs(value) < 1e10 ? numberText(value) : QLocale().toString(value, 'g', 3);
    };
    return ColumnTable::tr("%1 to %2").arg(text(profile.lowest), text(profile.highest));
}

TextCell remarkOn(const ColumnProfile& profile)
{
    if (profile.givesLabelAway()) {
        return {.text = ColumnTable::tr("Gives the label away"),
                .tone = Tone::Warning,
                .toolTip =
                    ColumnTable::tr(
                        "A rule on this column alone is %1 right, counting benign rows and attacks equally.")
                        .arg(shareText(*profile.accuracyAlone))};
    }
    if (profile.isConstant)
        return {.text = ColumnTable::tr("Constant"), .tone = Tone::Warning};
    if (profile.missing > 0)
        return {.text = ColumnTable::tr("%1 empty").arg(countText(profile.missing)), .tone = Tone::Muted};
    return {};
}

} // namespace

QString roleTitle(Role role)
{
    const QStringList titles{ColumnTable::tr("Number"),     ColumnTable::tr("Category"),
                             ColumnTable::tr("Identifier"), ColumnTable::tr("Time"),
                             ColumnTable::tr("Label"),      ColumnTable::tr("Class"),
                             ColumnTable::tr("Ignored"),    ColumnTable::tr("Context")};
    return titles[static_cast<int>(role)];
}

ColumnTable::ColumnTable(QWidget* parent)
    : TableView(tr("Columns"), parent)
    , m_model(new TextTableModel(this))
{
    setModel(m_model);
    setItemDelegateForColumn(distributionColumn, new DistributionDelegate(m_profiles, this));
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(-1);
}

void ColumnTable::setColumns(std::span<const Field> fields, std::vector<ColumnProfile> profiles)
{
    m_profiles = std::move(profiles);
    std::vector<TextTableModel::Row> rows;
    for (const Field& field : fields) {
        const ColumnProfile* profile = rows.size() < m_profiles.size() ? &m_profiles[rows.size()] : nullptr;
        const std::optional<Tone> tone = field.isFeature() ? std::nullopt : std::optional(Tone::Muted);
        const QString values = profile ? valuesText(field, *profile) : QString();
        rows.push_back({{.text = field.name, .tone = tone},
                        {.text = roleTitle(field.role), .tone = tone},
                        {},
                        {.text = values, .toolTip = values},
                        profile ? remarkOn(*profile) : TextCell()});
    }
    m_model->setTable({{tr("Name")},
                       {.text = tr("Role"), .toolTip = tr("Only numbers and categories reach a detector.")},
                       {.text = tr("Distribution"),
                        .toolTip = tr("Benign rows in blue and attacks in orange. Numbers are on a "
                                      "logarithmic scale, and text is by frequency.")},
                       {tr("Values")},
                       {tr("Remark")}},
                      std::move(rows));
    fitColumns();
    // A range of times would push the remarks out of sight.
    setColumnWidth(valuesColumn,
                   std::min(columnWidth(valuesColumn), fontMetrics().horizontalAdvance(u'0') * 22));
}

} // namespace flowsieve
