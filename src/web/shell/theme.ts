import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

const shades = (colours: string): MantineColorsTuple => colours.split(' ') as unknown as MantineColorsTuple;

const SERIF = "'Source Serif 4 Variable', Georgia, serif";

/** Ink on paper, with a ledger's green for what is done and its red for what is owed. */
export const theme = createTheme({
  primaryColor: 'green',
  primaryShade: { light: 7, dark: 6 },
  black: '#24211c',
  colors: {
    green: shades('#eaf4f1 #d5e8e3 #add3ca #86c5b7 #68b5a4 #409482 #2a7668 #1f6157 #184f47 #123d37'),
    red: shades('#fcefec #f7dcd6 #f0b9ae #f2a093 #ec8878 #d1513e #b73a29 #a02c1e #852217 #691a12'),
    gray: shades('#f8f5ee #f1ece1 #e7e0d2 #dcd4c3 #b9af9b #857c6b #665e50 #514a3f #3a352d #24211c'),
    dark: shades('#ebe6db #cfc8ba #aaa292 #8d8677 #4d4a43 #383631 #2a2926 #22211f #191817 #121110'),
  },
  fontFamily: "'Source Sans 3 Variable', system-ui, sans-serif",
  headings: {
    fontFamily: SERIF,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: 'clamp(1.6rem, 1.3rem + 1.2vw, 2.1rem)', lineHeight: '1.15' },
      h2: { fontSize: '1.2rem', lineHeight: '1.3' },
      h3: { fontSize: '1.05rem', lineHeight: '1.3' },
    },
  },
  fontSizes: { xs: '0.8rem', sm: '0.925rem' },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' }, classNames: { title: 'dialog-title' } } },
    Drawer: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' }, classNames: { title: 'dialog-title' } } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
    Menu: { defaultProps: { withInitialFocusPlaceholder: false, shadow: 'md', position: 'bottom-end' } },
  },
});

export const palette: CSSVariablesResolver = () => ({
  variables: { '--serif': SERIF },
  light: {
    '--paper': '#f6f2e9',
    '--mantine-color-green-light-color': '#1f6157',
    '--mantine-color-body': '#fffdf8',
    '--mantine-color-dimmed': '#665e50',
    '--mantine-color-placeholder': '#766d5d',
    '--mantine-color-error': '#a02c1e',
    '--rule': '#e4dccb',
    '--wash': '#f3eee2',
    '--good': '#1f6157',
    '--good-wash': '#e3efe9',
    '--harm': '#a02c1e',
    '--harm-wash': '#fbe9e4',
    '--warn': '#77500a',
    '--warn-wash': '#f9edcf',
  },
  dark: {
    '--paper': '#191817',
    '--mantine-color-green-light': '#1f3d37',
    '--mantine-color-green-light-hover': '#264a43',
    '--mantine-color-green-light-color': '#9ad0c3',
    '--mantine-color-red-light-color': '#f5a99d',
    '--mantine-color-body': '#22211f',
    '--mantine-color-dimmed': '#b0a898',
    '--mantine-color-placeholder': '#a09888',
    '--mantine-color-error': '#f2a093',
    '--rule': '#383631',
    '--wash': '#2c2b27',
    '--good': '#86c5b7',
    '--good-wash': '#1f332f',
    '--harm': '#f5a99d',
    '--harm-wash': '#42231f',
    '--warn': '#e8c374',
    '--warn-wash': '#3a3019',
  },
});
