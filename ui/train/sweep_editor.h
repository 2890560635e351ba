// Chooses up to two settings to vary, and the values to try.
#pragma once

#include "core/model/settings.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLineEdit;

namespace flowsieve {

class SweepEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SweepEditor(QWidget* parent = nullptr);

    /// Throws if a value is out of range.
    std::vector<SweepAxis> axes() const;
    void setAxes(std::span<const SweepAxis> axes);

private:
    struct Line
    {
        QComboBox* parameter = nullptr;
        QLineEdit* values = nullptr;

        void show(const SweepAxis& axis) const;
    };

    std::array<Line, 2> m_lines;
};

} // namespace flowsieve
