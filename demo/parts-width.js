const slider = document.querySelector('#width');

slider.addEventListener('input', () => {
  document.querySelector('#box').style.maxWidth = `${slider.value}px`;
  document.querySelector('#pixels').textContent = slider.value;
});
