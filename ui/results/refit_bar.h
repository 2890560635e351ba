// The shown detector's own settings, to be changed without training the autoencoder again.
#pragma once

#include "core/evaluate/evaluation.h"

#include <QWidget>

namespace flowsieve {

class ParameterEditor;

class RefitBar : public QWidget
{
    Q_OBJECT

public:
    explicit RefitBar(QWidget* parent = nullptr);

    void setSettings(const Settings& settings, const DetectorResult& shown);

signals:
    /// The run's settings with the changed values, and no sweep.
    void refitRequested(const flowsieve::Settings& settings);
    void failed(const QString& message);

private:
    void requestRefit();

    Settings m_settings;
    std::vector<ParameterEditor*> m_editors;
};

} // namespace flowsieve
