// The field for one parameter, made from its description.
#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace flowsieve {

class ParameterEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ParameterEditor(const Parameter& parameter, QWidget* parent = nullptr);

    const Parameter& parameter() const { return m_parameter; }

    /// Throws the Error that gives the range, if what was typed is not in it.
    double value() const;
    void setValue(double value);

signals:
    /// By the user.
    void edited();
    void returnPressed();

private:
    const Parameter& m_parameter;
    QLineEdit* m_field = nullptr;
    QComboBox* m_choices = nullptr;
};

} // namespace flowsieve
