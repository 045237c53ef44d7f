import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default typescript.config({
  files: ['**/*.ts', '**/*.tsx'],
  ignores: ['types/generated.ts'],
  extends: [
    js.configs.recommended,
    typescript.configs.strictTypeChecked,
    hooks.configs['recommended-latest'],
  ],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    eqeqeq: 'error',
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    'no-restricted-syntax': [
      'error',
      {
        selector: ':matches(Identifier, JSXIdentifier)[name=/[iI]nnerHTML/]',
        message: "A visitor's text must stay text.",
      },
    ],
  },
});
