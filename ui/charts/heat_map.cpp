#include "ui/charts/heat_map.h"

#include "ui/charts/marks.h"
#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr double labelGap = 8;
constexpr double slantDegrees = 50;
constexpr double slantRise = 0.77; // Its sine.

double widestOf(const QStringList& labels, const QFont& font, double most)
{
    const QFontMetricsF metrics(font);
    double widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, labelWidth(metrics, label, most));
    return widest;
}

} // namespace

HeatMap::HeatMap(QWidget* parent)
    : Chart(tr("Heat map"), parent)
{}

void HeatMap::setGrid(HeatGrid grid)
{
    m_grid = std::move(grid);
    m_grid.cells.resize(m_grid.rows.size() * m_grid.columns.size());
    Extent extent;
    for (HeatCell& cell : m_grid.cells) {
        extent.include(cell.value);
        if (cell.text.isEmpty() && !std::isnan(cell.value))
            cell.text = m_grid.values.format == ValueFormat::Share ? shareText(cell.value)
                                                                   : numberText(cell.value, 3);
    }
    Axis colors = m_grid.values;
    if (extent.low < extent.high) { // Unpadded, so that the key names values that occur.
        colors.minimum = colors.minimum.value_or(extent.low);
        colors.maximum = colors.maximum.value_or(extent.high);
    }
    m_scale = Scale(colors, extent);
    m_rowLabelWidth = widestOf(m_grid.rows, smallFont(), 14 * lineHeight());
    m_columnLabelWidth = widestOf(m_grid.columns, smallFont(), 14 * lineHeight());
    updateGeometry();
    update();
}

QSize HeatMap::sizeHint() const
{
    return sizeForCells(3 * lineHeight(), lineHeight() + 10);
}

QSize HeatMap::minimumSizeHint() const
{
    return {Chart::minimumSizeHint().width(), sizeForCells(0, lineHeight()).height()};
}

void HeatMap::paintChart(QPainter& painter)
{
    painter.setFont(smallFont());
    paintLabels(painter);
    paintKey(painter);
    paintCells(painter);
}

Chart::Rows HeatMap::dataRows() const
{
    Rows rows{{m_grid.rowTitle}};
    for (const QString& column : m_grid.columns)
        rows.back().append(column);
    for (int item = 0; item < itemCount(); ++item) {
        if (item % itemsPerRow() == 0)
            rows.append(QVariantList{m_grid.rows[item / itemsPerRow()]});
        rows.back().append(m_grid.cells[item].value);
    }
    return rows;
}

QRectF HeatMap::itemRect(int item) const
{
    const QRectF area = gridGeometry().cells;
    const auto corner = [&](int row, int column) {
        return QPointF(std::round(area.left() + area.width() * column / itemsPerRow()),
                       std::round(area.top() + area.height() * row / double(m_grid.rows.size())));
    };
    const int row = item / itemsPerRow();
    const int column = item % itemsPerRow();
    return {corner(row, column), corner(row + 1, column + 1)};
}

QString HeatMap::describeItem(int item) const
{
    const HeatCell& cell = m_grid.cells[item];
    return QStringList{titledText(m_grid.rowTitle, m_grid.rows[item / itemsPerRow()]),
                       titledText(m_grid.columnTitle, m_grid.columns[item % itemsPerRow()]),
                       titledText(m_grid.values.title, detailedText(cell.value, m_grid.values.format)),
                       cell.detail}
        .join(u'\n')
        .trimmed();
}

void HeatMap::activateItem(int item)
{
    if (!std::isnan(m_grid.cells[item].value))
        emit cellActivated(item / itemsPerRow(), item % itemsPerRow());
}

HeatMap::Geometry HeatMap::gridGeometry() const
{
    const double line = lineHeight();
    const double left =
        (m_grid.rowTitle.isEmpty() ? 0 : line + 4) + std::min(m_rowLabelWidth, 0.3 * width()) + labelGap;
    const bool slanted = m_columnLabelWidth + 4 > (width() - left) / itemsPerRow();
    const double labels = slanted ? slantedLabelLength() * slantRise + line / 2 : line;
    const double room = height() - labels - line - 2 * labelGap;
    return {
        {left, 0, width() - left, std::min(room, 4 * line * double(m_grid.rows.size()))}, slanted, labels};
}

double HeatMap::slantedLabelLength() const
{
    return std::min(m_columnLabelWidth, 7.0 * lineHeight());
}

QSize HeatMap::sizeForCells(int cellWidth, int cellHeight) const
{
    const double labels = slantedLabelLength() * slantRise + 2 * lineHeight() + 2 * labelGap;
    return QSize(int(m_rowLabelWidth) + std::min(itemsPerRow(), 12) * cellWidth,
                 int(m_grid.rows.size()) * cellHeight + int(labels))
        .expandedTo(Chart::minimumSizeHint());
}

QString HeatMap::shortText(double value) const
{
    // Rounded down, so that only all is shown as 100.
    return m_grid.values.format == ValueFormat::Share ? numberText(std::floor(100 * value + 1e-9))
                                                      : numberText(value, 2);
}

void HeatMap::paintCells(QPainter& painter) const
{
    // All cells get the same kind of text: the fullest that fits in every one.
    const double room = gridGeometry().cells.width() / itemsPerRow() - 2;
    QStringList texts;
    for (const HeatCell& cell : m_grid.cells)
        texts << cell.text;
    if (widestOf(texts, painter.font(), room) + 4 > room) {
        for (int item = 0; item < itemCount(); ++item)
            texts[item] = texts[item].isEmpty() ? QString() : shortText(m_grid.cells[item].value);
        const double fit = room / (widestOf(texts, font(), width()) + 3);
        painter.setFont(scaledFont(font(), std::clamp(fit, 0.7, 0.92)));
        if (fit < 0.7)
            texts.fill({});
    }

    for (int item = 0; item < itemCount(); ++item) {
        const QRectF cell = itemRect(item).adjusted(1, 1, -1, -1);
        const double value = m_grid.cells[item].value;
        if (std::isnan(value)) {
            paintPanel(painter, cell, 3, Qt::transparent, palette().color(QPalette::Midlight));
            paintText(painter, cell, QStringLiteral("–"), mutedColor(), Qt::AlignHCenter);
            continue;
        }
        const QColor fill = heatColor(m_scale.toUnit(value), palette());
        paintPanel(painter, cell, 3, fill);
        paintText(painter, cell.adjusted(-2, 0, 2, 0), texts[item], textColorOn(fill), Qt::AlignHCenter);
    }
}

void HeatMap::paintLabels(QPainter& painter) const
{
    const auto [area, slanted, labelsHeight] = gridGeometry();
    const double line = lineHeight();
    const double labelsLeft = m_grid.rowTitle.isEmpty() ? 0 : line + 4;
    paintUprightText(painter, {0, area.top(), line, area.height()}, m_grid.rowTitle, mutedColor());
    for (int row = 0; row < m_grid.rows.size(); ++row) {
        const QRectF cell = cellRect(row, 0);
        paintText(painter, {labelsLeft, cell.top(), area.left() - labelGap - labelsLeft, cell.height()},
                  m_grid.rows[row], textColor(), Qt::AlignRight);
    }

    // Slanted labels need most of a line's height each; with less, only every few are written.
    const int stride = slanted ? int(std::ceil(0.9 * line * itemsPerRow() / std::max(area.width(), 1.0))) : 1;
    for (int column = 0; column < itemsPerRow(); column += stride) {
        const QRectF cell = cellRect(0, column);
        const double length = slanted ? slantedLabelLength() : cell.width();
        painter.save();
        painter.translate(cell.center().x(), area.bottom() + (slanted ? 6 : 4 + line / 2));
        painter.rotate(slanted ? -slantDegrees : 0);
        paintText(painter, {slanted ? -length : -length / 2, -line / 2, length, line}, m_grid.columns[column],
                  textColor(), slanted ? Qt::AlignRight : Qt::AlignHCenter);
        painter.restore();
    }
}

void HeatMap::paintKey(QPainter& painter) const
{
    constexpr int swatches = 8;
    constexpr double swatchWidth = 8;
    const auto [area, slanted, labelsHeight] = gridGeometry();
    QRectF rest(0, area.bottom() + labelsHeight + 2 * labelGap, width(), lineHeight());
    const auto paintAtRight = [&](const QString& text) {
        paintText(painter, rest, text, mutedColor(), Qt::AlignRight);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(text) - 6);
    };
    const auto endText = [this](double unit) {
        return formattedValue(m_scale.fromUnit(unit), m_grid.values.format, 3);
    };

    paintAtRight(endText(1));
    for (int swatch = swatches - 1; swatch >= 0; --swatch) {
        rest.setRight(rest.right() - swatchWidth);
        painter.fillRect(QRectF(rest.right(), rest.center().y() - 4, swatchWidth, 8),
                         heatColor(swatch / (swatches - 1.0), palette()));
    }
    rest.setRight(rest.right() - 6);
    paintAtRight(titledText(m_grid.values.title, endText(0)));

    // Under the middle of the cells, unless the key is in the way.
    const double titleWidth = labelWidth(painter.fontMetrics(), m_grid.columnTitle, rest.width() - labelGap);
    rest.setLeft(std::min(area.center().x() - titleWidth / 2, rest.right() - labelGap - titleWidth));
    paintText(painter, rest, m_grid.columnTitle, mutedColor());
}

} // namespace flowsieve
