#include "ui/models/text_table_model.h"

#include "core/base/visible_text.h"
#include "ui/charts/marks.h"
#include "ui/theme/text.h"

#include <QFont>
#include <QGuiApplication>
#include <QPainter>

namespace flowsieve {

namespace {

QPixmap dotOf(Tone tone)
{
    constexpr int side = 10;
    constexpr int sharpness = 3;
    QPixmap dot(side * sharpness, side * sharpness);
    dot.setDevicePixelRatio(sharpness);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDot(painter, QPointF(side, side) / 2, side / 2.0, toneColor(tone, QGuiApplication::palette()));
    return dot;
}

} // namespace

QVariant TextCell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return withoutControls(text);
    case TextTableModel::SortRole:
        return number ? QVariant(*number) : text;
    case TextTableModel::CopyRole:
        return copied.isEmpty() ? QVariant() : withoutControls(copied);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        return tone ? toneColor(*tone, QGuiApplication::palette()) : QVariant();
    case Qt::DecorationRole:
        return swatch ? dotOf(*swatch) : QVariant();
    case Qt::ToolTipRole:
        return toolTip.isEmpty() ? QVariant() : plainToolTip(toolTip);
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return bold ? font : QVariant();
    }
    default:
        return {};
    }
}

void TextTableModel::setTable(Row header, std::vector<Row> rows)
{
    const bool sameShape = header.size() == m_header.size() && rows.size() == m_rows.size() && !rows.empty();
    if (!sameShape)
        beginResetModel();
    m_header = std::move(header);
    m_rows = std::move(rows);
    if (!sameShape) {
        endResetModel();
        return;
    }
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TextTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TextTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_header.size());
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const
{
    return m_rows.at(index.row()).at(index.column()).data(role);
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section < columnCount() ? m_header[section].data(role)
                                                                    : QVariant();
}

} // namespace flowsieve
