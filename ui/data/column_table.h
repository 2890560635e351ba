// A data set's columns: role, distribution, range, and what stands out.
#pragma once

#include "core/features/column_profile.h"
#include "ui/widgets/table_view.h"

namespace flowsieve {

class TextTableModel;

QString roleTitle(Role role);

class ColumnTable : public TableView
{
    Q_OBJECT

public:
    explicit ColumnTable(QWidget* parent = nullptr);

    /// `profiles` is empty until they have been worked out.
    void setColumns(std::span<const Field> fields, std::vector<ColumnProfile> profiles);

private:
    TextTableModel* m_model;
    std::vector<ColumnProfile> m_profiles;
};

} // namespace flowsieve
