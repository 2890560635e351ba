#include "ui/widgets/parameter_editor.h"

#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QLineEdit>

namespace flowsieve {

ParameterEditor::ParameterEditor(const Parameter& parameter, QWidget* parent)
    : QWidget(parent)
    , m_parameter(parameter)
{
    QWidget* editor = nullptr;
    if (parameter.kind == Parameter::Choice) {
        editor = m_choices = new QComboBox;
        for (std::size_t index = 0; index < parameter.choices.size(); ++index)
            m_choices->addItem(parameter.shownText(static_cast<double>(index)));
        connect(m_choices, &QComboBox::activated, this, &ParameterEditor::edited);
    } else {
        editor = m_field = new QLineEdit;
        m_field->setAlignment(Qt::AlignRight);
        fitWidthTo({});
        connect(m_field, &QLineEdit::textEdited, this, &ParameterEditor::edited);
        connect(m_field, &QLineEdit::returnPressed, this, &ParameterEditor::returnPressed);
    }
    editor->setObjectName(QLatin1String(parameter.key));
    editor->setAccessibleName(parameter.translatedTitle());
    editor->setToolTip(plainToolTip(parameter.translatedHelp()));
    setLayout(rowOf({{editor}}));
    setFocusProxy(editor);
    setValue(parameter.initial);
}

double ParameterEditor::value() const
{
    if (m_choices)
        return m_choices->currentIndex();
    return m_parameter.parse(m_field->text().replace(locale().decimalPoint(), QLatin1String(".")));
}

void ParameterEditor::showValueIn(const Settings& settings, const QString& hint)
{
    setValue(settings.values[m_parameter]);
    if (!isOptional(m_parameter))
        return;
    if (!settings.values.isSet(m_parameter))
        clear();
    m_field->setPlaceholderText(hint.isEmpty() ? settings.shownText(m_parameter) : hint);
    fitWidthTo(hint);
}

void ParameterEditor::showHintFor(const Settings& settings)
{
    if (isOptional(m_parameter))
        m_field->setPlaceholderText(settings.shownText(m_parameter));
}

void ParameterEditor::fitWidthTo(const QString& hint)
{
    m_field->setFixedWidth(
        std::max(fontMetrics().horizontalAdvance(u'0') * 7, fontMetrics().horizontalAdvance(hint)) + 20);
}

void ParameterEditor::clear()
{
    if (m_field)
        m_field->clear();
}

void ParameterEditor::applyTo(Settings& settings) const
{
    if (isOptional(m_parameter) && m_field->text().trimmed().isEmpty())
        settings.values.unset(m_parameter);
    else
        settings.set(m_parameter, value());
}

void ParameterEditor::setValue(double value)
{
    if (m_choices)
        m_choices->setCurrentIndex(static_cast<int>(value));
    else
        m_field->setText(m_parameter.shownText(value));
}

} // namespace flowsieve
