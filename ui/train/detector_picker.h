// Ticks for the detectors of a run: every scorer on latent or raw features, and the pairs that were added.
#pragma once

#include "core/model/detector.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QGridLayout;

namespace flowsieve {

class DetectorPicker : public QWidget
{
    Q_OBJECT

public:
    explicit DetectorPicker(QWidget* parent = nullptr);

    std::vector<Detector> detectors() const;
    void setDetectors(std::span<const Detector> detectors);

    /// If not, they stay ticked for later but do not count.
    void allowSupervised(bool allowed);

signals:
    void edited();

private:
    void addRegime(Regime regime, const QString& caption);
    void addRow(const Detector& detector, const QString& title, const QString& help, bool inBothSpaces);
    QCheckBox* makeBox(const Detector& detector);
    QCheckBox* boxFor(const Detector& detector);
    void askForAnother();

    bool m_supervisedAllowed = true;
    QGridLayout* m_grid;
    QBoxLayout* m_added;
    std::vector<std::pair<Detector, QCheckBox*>> m_boxes;
};

} // namespace flowsieve
