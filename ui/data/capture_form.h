// The import dialog's choices for captures: flows or packets, timeouts, SOME/IP ports and a label file.
#pragma once

#include "core/ingest/source.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;

namespace flowsieve {

class CaptureForm : public QWidget
{
    Q_OBJECT

public:
    explicit CaptureForm(const Source& source, QWidget* parent = nullptr);

    void applyTo(Source& source) const;

signals:
    void changed();

private:
    void askForLabelFile();
    void showWhatApplies();

    QStringList m_labelFiles;
    QComboBox* m_rows;
    QDoubleSpinBox* m_idle;
    QDoubleSpinBox* m_active;
    QLineEdit* m_ports;
    QWidget* m_ofFlows;
    QWidget* m_ofPackets;
    QPushButton* m_labels;
};

} // namespace flowsieve
