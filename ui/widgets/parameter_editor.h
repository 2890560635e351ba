// The field for one parameter, made from its description.
#pragma once

#include "core/model/settings.h"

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

    /// An optional parameter that is not set has an empty field, in which `hint` or the value that counts
    /// shows.
    void showValueIn(const Settings& settings, const QString& hint = {});
    void showHintFor(const Settings& settings);
    void clear();

    /// Throws the Error that gives the range, if what was typed is not in it.
    void applyTo(Settings& settings) const;

signals:
    /// By the user.
    void edited();
    void returnPressed();

private:
    double value() const;
    void setValue(double value);
    void fitWidthTo(const QString& hint);

    const Parameter& m_parameter;
    QLineEdit* m_field = nullptr;
    QComboBox* m_choices = nullptr;
};

} // namespace flowsieve
