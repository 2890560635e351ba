// A small table that is given all of its cells at once.
#pragma once

#include "ui/theme/colors.h"

#include <QAbstractTableModel>

#include <optional>

namespace flowsieve {

struct TextCell
{
    QString text;
    std::optional<double> number; ///< Sorts in place of the text, and puts it to the right.
    std::optional<Tone> tone;
    std::optional<Tone> swatch; ///< A dot before the text, in the colour that stands for the row in charts.
    bool bold = false;
    QString toolTip; ///< Plain text.
    QString copied;  ///< For the clipboard, if that gets something other than the text.

    /// What a model answers for the cell.
    QVariant data(int role) const;
};

class TextTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using Row = std::vector<TextCell>;
    static constexpr int SortRole = Qt::UserRole;
    static constexpr int CopyRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    /// If the shape stays the same, so do the selection and the scroll position.
    void setTable(Row header, std::vector<Row> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Row m_header;
    std::vector<Row> m_rows;
};

} // namespace flowsieve
