export { formStyles } from './form-rows.styles.js';
export { choiceRow, formGroup, sliderRow, switchRow, type Range, type Row } from './form-rows.js';
export { percent, type Configure } from './look-group.js';
export { SettingsForm } from './settings-form.js';
